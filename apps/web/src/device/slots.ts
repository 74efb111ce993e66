import { isRecord, load, save } from './storage.ts';

/** Where a game on this device is saved. `practice` is the one played while waiting. */
export type Slot = 'computer' | 'practice' | 'together';

export function loadSlot(slot: Slot): Record<string, unknown> | null {
  return load(`game-${slot}`, isRecord);
}

export function saveSlot(slot: Slot, game: object): void {
  save(`game-${slot}`, game);
}

export function clearSlot(slot: Slot): void {
  save(`game-${slot}`, null);
}

/** Whether there is a game to come back to. */
export function hasGame(slot: Slot): boolean {
  const game = loadSlot(slot);
  return Boolean(game?.['rounds']) && game?.['over'] === false;
}
