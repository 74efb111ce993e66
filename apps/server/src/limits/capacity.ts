import { refuse } from '@moropinzee/game';
import type { WireRefusal } from '@moropinzee/protocol';
import type { Services } from '../services.ts';

export async function checkCapacity({ store, limits }: Services): Promise<WireRefusal | null> {
  const [rooms, parties] = await Promise.all([store.count('room'), store.count('party')]);
  if (rooms + parties < limits.maxRooms) return null;
  return refuse('rate-limited', `This server is full: it holds at most ${limits.maxRooms} rooms.`);
}

/** Counts a new room or party against its address, unless one limit or the other refuses it. */
export async function allowCreation(
  services: Services,
  address: string,
): Promise<WireRefusal | null> {
  return (await checkCapacity(services)) ?? services.newRooms.spend(address);
}
