import { pino, type Logger } from 'pino';
import * as z from 'zod/mini';

export type Log = Logger;

const logLine = z.looseObject({ time: z.string(), level: z.string(), msg: z.string() });

/** JSON lines for a file or a pipe, and plain lines for a terminal. */
export function createLog(stream: NodeJS.WriteStream, level = 'info'): Log {
  const format = stream.isTTY ? forTerminal : (line: string): string => line;
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
    },
    { write: (line) => stream.write(format(line)) },
  );
}

function forTerminal(line: string): string {
  const { time, level, msg, ...fields } = logLine.parse(JSON.parse(line));
  const details = Object.entries(fields).map(([key, value]) => ` ${key}=${JSON.stringify(value)}`);
  return `${time.slice(11, 19)} ${level.toUpperCase().padEnd(5)} ${msg}${details.join('')}\n`;
}
