import { refuse } from '@moropinzee/game';
import type { WireRefusal } from '@moropinzee/protocol';
import type { Limits } from '../settings.ts';
import { Quota } from './quotas.ts';

/** The second half of the store is for those who ask little, so that no one address can fill it. */
const CROWDED = 0.5;
const ROOMS_A_DAY_WHEN_CROWDED = 100;

/** Decides whether an address may have more rooms. */
export class Capacity {
  readonly #maxRooms: number;
  readonly #count: (kind: string) => Promise<number>;
  readonly #minute: Quota;
  readonly #day: Quota;
  readonly #crowdedDay = new Quota('new rooms on a busy server', ROOMS_A_DAY_WHEN_CROWDED, 'a day');

  constructor(limits: Limits, count: (kind: string) => Promise<number>) {
    const { maxRooms, roomsPerMinute, roomsPerDay } = limits;
    this.#maxRooms = maxRooms;
    this.#count = count;
    this.#minute = new Quota('new rooms', roomsPerMinute, 'a minute');
    this.#day = new Quota('new rooms', Math.max(roomsPerDay, roomsPerMinute), 'a day');
  }

  /** For a room or party that someone asks for. */
  async allowCreation(address: string): Promise<WireRefusal | null> {
    return (await this.#minute.spend(address)) ?? this.allowRooms(address, 1);
  }

  /** For rooms that pairing or a party makes. They come in crowds, so only the day is limited. */
  async allowRooms(address: string, wanted: number): Promise<WireRefusal | null> {
    const share = await this.#shareHeld();
    if (share >= 1) {
      return refuse(
        'rate-limited',
        `This server is full: it holds at most ${this.#maxRooms} rooms.`,
      );
    }
    return (share < CROWDED ? this.#day : this.#crowdedDay).spend(address, wanted);
  }

  async isCrowded(): Promise<boolean> {
    return (await this.#shareHeld()) >= CROWDED;
  }

  async #shareHeld(): Promise<number> {
    const [rooms, parties] = await Promise.all([this.#count('room'), this.#count('party')]);
    return (rooms + parties) / this.#maxRooms;
  }
}
