import { isRecord, stored } from './storage.ts';

/** Where the games on this device are saved. `practice` is the one played while waiting. */
const SLOTS = {
  computer: stored('game-computer', isRecord),
  practice: stored('game-practice', isRecord),
  together: stored('game-together', isRecord),
};

export type Slot = keyof typeof SLOTS;

export function loadSlot(slot: Slot): Record<string, unknown> | null {
  return SLOTS[slot].load();
}

export function saveSlot(slot: Slot, game: Record<string, unknown>): void {
  SLOTS[slot].save(game);
}

export function clearSlot(slot: Slot): void {
  SLOTS[slot].save(null);
}

/** Whether there is a game to come back to. */
export function hasGame(slot: Slot): boolean {
  const game = loadSlot(slot);
  return Boolean(game?.['rounds']) && game?.['over'] === false;
}
