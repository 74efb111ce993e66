export type Stop = () => void;

/** Who listens to what. `Events` gives the type of the value that comes with each name. */
export class Listeners<Events> {
  readonly #byName: { [Name in keyof Events]?: Set<(value: Events[Name]) => void> } = {};

  on<Name extends keyof Events>(name: Name, listener: (value: Events[Name]) => void): Stop {
    const listeners = (this.#byName[name] ??= new Set()).add(listener);
    return () => void listeners.delete(listener);
  }

  emit<Name extends keyof Events>(name: Name, value: Events[Name]): void {
    for (const listener of this.#byName[name] ?? []) listener(value);
  }
}
