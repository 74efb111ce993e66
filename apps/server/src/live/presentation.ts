import type { Attendance } from './presence.ts';

/** How one kind of document is shown to those who follow it. */
export type Presentation<State, View> = {
  /** Its events are `<name>:view`, `<name>:presence` and `<name>:gone`. */
  readonly name: string;
  /** The least time between two views, or 0 to send each at once. */
  readonly viewIntervalMs: number;
  readonly missing: string;
  isLive(state: State): boolean;
  isOver(state: State): boolean;
  /** Members each have a view of their own. Everyone else shares the spectators'. */
  isMember(state: State, player: string): boolean;
  view(state: State, version: number, player: string | null): View;
  /** The part of the state that `presence` reads; while it is the same object, so is the result. */
  membership(state: State): unknown;
  presence(state: State, attendance: Attendance): object;
};

/** Acts on who is present, for as long as a document has an audience on this node. */
export type Steward<State> = {
  /** Returns more fields for the presence event. */
  notice(state: State, attendance: Attendance): object;
  close(): void;
};
