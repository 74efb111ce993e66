import type { BySeat } from '@moropinzee/rules';
import type { Reveal } from '../programs/bare-game.ts';
import type { Defer } from '../scope.ts';
import type { ServerProcess } from '../server-process.ts';

export type Viewer = {
  /** The listener may hear of one round more than once. */
  onReveal(listener: (reveal: Reveal) => void): void;
};

export type Player = Viewer & {
  /** Resolves when the server has acknowledged the pick. */
  pick(round: number, move: string): Promise<void>;
};

export type OpenRoom = { readonly id: string; readonly players: BySeat<Player> };

/** A contender's running servers, and how its clients reach them. */
export type Arena = {
  readonly servers: readonly ServerProcess[];
  /** Its rooms run timers, so it is paused while another arena is measured. */
  readonly ticksWhenIdle?: boolean;
  /** An open-ended match between two new connections. */
  openRoom(): Promise<OpenRoom>;
};

export type WatchableArena = Arena & { watch(room: string): Promise<Viewer> };

export type Contender<Started extends Arena = Arena> = {
  readonly name: string;
  start(defer: Defer): Promise<Started>;
};
