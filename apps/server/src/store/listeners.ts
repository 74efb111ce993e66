import type { Stop } from './store.ts';

type Listener<Message> = (message: Message) => void;

/** Listeners by key, which take up no memory once a key has none. */
export class Listeners<Message> {
  readonly #byKey = new Map<string, readonly Listener<Message>[]>();

  add(key: string, listener: Listener<Message>): Stop {
    this.#byKey.set(key, (this.#byKey.get(key) ?? []).concat(listener));
    return () => {
      const rest = this.#byKey.get(key)?.filter((other) => other !== listener) ?? [];
      if (rest.length > 0) this.#byKey.set(key, rest);
      else this.#byKey.delete(key);
    };
  }

  has(key: string): boolean {
    return this.#byKey.has(key);
  }

  keys(): string[] {
    return [...this.#byKey.keys()];
  }

  tell(key: string, message: Message): void {
    for (const listener of this.#byKey.get(key) ?? []) listener(message);
  }
}
