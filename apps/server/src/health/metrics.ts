import type { RequestListener } from 'node:http';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

export type Metrics = {
  /** `outcome` is `ok` or a refusal's code. */
  readonly observe: (command: string, outcome: string, seconds: number) => void;
  readonly app: RequestListener;
};

const GAUGES = [
  ['connections', 'Sockets on this node.'],
  ['rooms', 'Rooms in the store, which all nodes share.'],
  ['parties', 'Parties in the store, which all nodes share.'],
  ['store_up', '1 while the store takes commits.'],
] as const;

/** These are read when they are scraped, and cost nothing in between. */
type Readings = Record<(typeof GAUGES)[number][0], () => number | Promise<number>>;

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

/** Every label is one of the server's own words, so nothing that a client sends can appear. */
export function createMetrics(readings: Readings): Metrics {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  for (const [name, help] of GAUGES) {
    const gauge: Gauge = new Gauge({
      name: `moropinzee_${name}`,
      help,
      registers: [registry],
      collect: async () => gauge.set(await readings[name]()),
    });
  }

  const commands = new Counter({
    name: 'moropinzee_commands_total',
    help: 'Commands answered, by name and by "ok" or the refusal code.',
    labelNames: ['command', 'outcome'],
    registers: [registry],
  });
  const durations = new Histogram({
    name: 'moropinzee_command_seconds',
    help: 'Time from a command’s arrival to its answer, with the commit.',
    buckets: SECONDS,
    registers: [registry],
  });

  return {
    observe(command, outcome, seconds) {
      commands.inc({ command, outcome });
      durations.observe(seconds);
    },
    app(request, response) {
      if (request.url !== '/metrics') return void response.writeHead(404).end();
      registry.metrics().then(
        (text) => response.writeHead(200, { 'Content-Type': registry.contentType }).end(text),
        () => response.writeHead(500).end(),
      );
    },
  };
}
