import type { LifecycleEvent } from '@codegenie/sdk';
import { pino } from 'pino';
import { type Output, printable } from './terminal.ts';

/** JSON lines for a program, and short lines for a person. */
export function eventLogger(stderr: Output): (event: LifecycleEvent) => void {
  const write = (line: string): unknown => stderr.write(stderr.isTTY ? forPeople(line) : line);
  const logger = pino(
    { level: 'debug', base: null, formatters: { level: (level) => ({ level }) } },
    { write },
  );
  return ({ level, ...details }) => logger[level](details);
}

function forPeople(line: string): string {
  const { level, event, time: _, ...details } = JSON.parse(line);
  const pairs = Object.entries(details).map(([name, value]) => `${name}=${value}`);
  return `${printable([level.padEnd(5), event, ...pairs].join(' '))}\n`;
}
