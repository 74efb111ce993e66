export { createLog, LOG_LEVELS, type Log } from './health/log.ts';
export { startServer, type RunningServer } from './server.ts';
export * from './settings.ts';
export { StartError } from './health/faults.ts';
