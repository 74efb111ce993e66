import { Listeners } from './listeners.ts';
import type { Bus } from './store.ts';

/** The bus of a server that runs alone. */
export function createLocalBus(): Bus {
  const listeners = new Listeners<string>();
  return {
    publish: (channel, message) => queueMicrotask(() => listeners.tell(channel, message)),
    subscribe: async (channel, listener) => listeners.add(channel, listener),
  };
}
