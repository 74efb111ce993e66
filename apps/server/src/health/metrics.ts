import type { RequestListener } from 'node:http';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Server } from 'socket.io';
import type { Services } from '../services.ts';
import type { CommandObserver } from '../sockets/gateway.ts';

export type Metrics = { readonly observe: CommandObserver; readonly app: RequestListener };

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

/** Every label is one of the server's own words, so nothing that a client sends can appear. */
export function createMetrics(services: Services, io: Server): Metrics {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  addGauges(registry, services, io);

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

/** These are read when they are scraped, and cost nothing in between. */
function addGauges(registry: Registry, { store, outages }: Services, io: Server): void {
  function gauge(name: string, help: string, read: () => number | Promise<number>): void {
    const metric = new Gauge({
      name: `moropinzee_${name}`,
      help,
      registers: [],
      async collect() {
        this.set(await read());
      },
    });
    registry.registerMetric(metric);
  }
  const stored = (kind: string) => (): Promise<number> => store.count(kind).catch(() => NaN);

  gauge('connections', 'Sockets on this node.', () => io.sockets.sockets.size);
  gauge('rooms', 'Rooms in the store, which all nodes share.', stored('room'));
  gauge('parties', 'Parties in the store, which all nodes share.', stored('party'));
  gauge('store_up', '1 while the store takes commits.', () => Number(outages.trouble === null));
}
