import type { Random } from '@moropinzee/rules';
import type { Refusal } from '../../refusal.ts';
import type { Clock } from '../../room/room.ts';
import type { Bout } from '../bout.ts';

export type PersonStatus =
  /** In the lobby, or for their next match. */
  | 'waiting'
  | 'playing'
  /** Knocked out, or not the champion of a party that is over. */
  | 'out'
  /** Came too late for this edition, and plays in the next. */
  | 'watching'
  /** Never picked in their last match, so is out of the queue until they join again. */
  | 'resting'
  | 'champion'
  | 'left'
  | 'removed';

/**
 * One way to run a party. `State` is what it stores for an edition, and `View` what it adds to the
 * party's view. People are public ids.
 */
export type Format<State, View> = {
  /** Whether someone who joins after the start plays in this edition. */
  readonly takesLatecomers: boolean;

  open(entrants: readonly string[], random: Random): State;
  /** Draws the consequences of whatever has just changed. New bouts get this countdown. */
  settle(state: State, countdown: Clock): State;
  /** Gives the same state if the person is in already, or cannot come in. */
  enter(state: State, person: string): State;
  withdraw(state: State, person: string): State;
  /** The host calls it a day. Gives the same state if that has been done. */
  end(state: State): State | Refusal;

  /** Earliest first. */
  bouts(state: State): readonly Bout[];
  /** Changes at least those bouts that are not over. */
  mapBouts(state: State, change: (bout: Bout) => Bout): State;

  isDecided(state: State): boolean;
  champion(state: State): string | null;
  /** Everyone whose name the view needs. */
  named(state: State): readonly (string | null)[];
  /** Where each person stands, bouts under way and the crown apart. It reads the state once. */
  statuses(state: State): (person: string) => PersonStatus;
  /** Whose matches this person is taken to watch. */
  following(state: State, person: string): string | null;
  view(state: State, paused: boolean): View;
};
