import { pino, type Logger } from 'pino';
import * as z from 'zod/mini';

export type Log = Logger;

export const LOG_LEVELS = ['info', 'warn', 'error', 'silent'] as const;

type LogStream = NodeJS.WritableStream & { readonly isTTY?: boolean };

const logLine = z.looseObject({ time: z.string(), level: z.string(), msg: z.string() });

/** JSON lines for a file or a pipe, and plain lines for a terminal. */
export function createLog(stream: LogStream, level: (typeof LOG_LEVELS)[number] = 'info'): Log {
  const format = stream.isTTY ? forTerminal : (line: string): string => line;
  // A full disk or a closed pipe under the log must not end the games.
  stream.on('error', () => {});
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      // Only the stack: an error's other fields can hold the document or command that it was about.
      serializers: { err: (error: unknown) => (error instanceof Error ? error.stack : 'unknown') },
    },
    { write: (line) => stream.write(format(line)) },
  );
}

function forTerminal(line: string): string {
  const { time, level, msg, ...fields } = logLine.parse(JSON.parse(line));
  const details = Object.entries(fields).map(([key, value]) => ` ${key}=${JSON.stringify(value)}`);
  return `${time.slice(11, 19)} ${level.toUpperCase().padEnd(5)} ${msg}${details.join('')}\n`;
}
