import {
  createRoom,
  generateName,
  isRefusal,
  phaseOf,
  pick,
  refuse,
  sit,
  type Refusal,
  type Room,
} from '@moropinzee/game';
import { DEFAULT_FIRST_TO, DEFAULT_TIMER_SECONDS } from '@moropinzee/protocol';
import type { Draft, Transaction } from '../documents/transaction.ts';
import { checkCapacity } from '../limits/capacity.ts';
import { setRoom } from '../rooms/changes.ts';
import { deriveId } from '../secrets.ts';
import type { Services } from '../services.ts';
import type { Peer } from '../sockets/peer.ts';
import type { Seeker, Waiter } from './document.ts';
import { addSearch, latestRoom, moveSearches, searchOf } from './seekers.ts';

/** Those who have gone keep their place, in case they return, until this many wait behind them. */
const POOL_SIZE = 32;

export type Request = { readonly peer: Peer; readonly requestId: string; readonly rules: string };

/** Where a search has led. */
export type Lead = { readonly room: string; readonly waiting: boolean };

export function ownRoomId({ peer, requestId }: Request): string {
  return deriveId('quick', peer.player, requestId);
}

/**
 * Pairs the seeker, or leaves them waiting. They must have `opened` the room that they wait in
 * before the next seeker looks for them there; until they have, this only says which room it is.
 */
export async function seek(
  services: Services,
  transaction: Transaction,
  request: Request,
  opened: string,
): Promise<Lead | Refusal> {
  const seeker = await transaction.open(services.seekers, request.peer.player);
  const own = await roomOfSearch(services, transaction, seeker, request);
  if (!own) return refuse('stale', 'That search was cancelled.');
  if (own.taken && !own.state) return refuse('stale', 'That search’s room cannot be read.');
  const waiting = !own.state || phaseOf(own.state) === 'waiting';
  if (!waiting || own.id !== opened) return { room: own.id, waiting };

  const rules = own.state?.settings.rules ?? request.rules;
  const { player } = request.peer;
  const pool = await transaction.open(services.pools, rules);
  const others = (pool.state?.waiters ?? []).filter((waiter) => waiter.player !== player);
  const { joined, rest } = await joinAny(services, transaction, request.peer, others);
  const { now } = services.moment();

  if (joined) {
    carryPick(own, joined, player, now);
    if (own.state) own.delete();
    moveSearches(seeker, { from: own.id, to: joined.id }, now);
    pool.set({ waiters: rest });
    return { room: joined.id, waiting: false };
  }
  if (!own.state) {
    const full = await checkCapacity(services);
    if (full) return full;
    own.set(waitingRoom(services, { player, room: own.id }, rules));
  }
  // Written even when it is no different, so that two who miss each other cannot both commit.
  pool.set({ waiters: [...rest, { player, room: own.id }].slice(-POOL_SIZE) });
  return { room: own.id, waiting: true };
}

/** Ends a search, unless pairing came first. Null when it had no room, or has none any more. */
export async function cancel(
  services: Services,
  transaction: Transaction,
  player: string,
  requestId: string,
): Promise<Lead | null> {
  const seeker = await transaction.open(services.seekers, player);
  const { now } = services.moment();
  const search = searchOf(seeker, requestId);
  // The search itself may still be on its way here.
  if (!search) addSearch(seeker, { requestId, room: null }, now);
  if (!search?.room) return null;

  const room = await transaction.open(services.rooms, search.room);
  const waiting = room.state?.seats.includes(null) ?? true;
  if (waiting) withdraw(seeker, room, now);
  return { room: room.id, waiting };
}

/** Null for a search that was cancelled. A new one joins or replaces the search under way. */
async function roomOfSearch(
  services: Services,
  transaction: Transaction,
  seeker: Draft<Seeker>,
  request: Request,
): Promise<Draft<Room> | null> {
  const { requestId, rules } = request;
  const known = searchOf(seeker, requestId);
  if (known) return known.room === null ? null : transaction.open(services.rooms, known.room);

  const { now } = services.moment();
  const earlierId = latestRoom(seeker);
  const earlier = earlierId === null ? null : await transaction.open(services.rooms, earlierId);
  if (earlier?.state && phaseOf(earlier.state) === 'waiting') {
    if (earlier.state.settings.rules === rules) {
      addSearch(seeker, { requestId, room: earlier.id }, now);
      return earlier;
    }
    withdraw(seeker, earlier, now);
  }
  addSearch(seeker, { requestId, room: ownRoomId(request) }, now);
  return transaction.open(services.rooms, ownRoomId(request));
}

/** Seats the peer with a waiter who is there. `rest` are the waiters who may yet be paired. */
async function joinAny(
  services: Services,
  transaction: Transaction,
  peer: Peer,
  waiters: readonly Waiter[],
): Promise<{ readonly joined: Draft<Room> | null; readonly rest: readonly Waiter[] }> {
  const found = await services.rollCall.anyPresent(waiters);
  if (!found || !peer.socket.connected) return { joined: null, rest: waiters };

  const rest = waiters.filter((waiter) => waiter !== found);
  const room = await transaction.open(services.rooms, found.room);
  const { now, random } = services.moment();
  const seated =
    room.state && sit(room.state, { player: peer.player, name: generateName(random) }, now);
  if (!seated || isRefusal(seated) || seated === room.state)
    return joinAny(services, transaction, peer, rest);
  room.set(seated);
  return { joined: room, rest };
}

/** A pick made while waiting was acknowledged, so it follows its player to the other room. */
function carryPick(from: Draft<Room>, to: Draft<Room>, player: string, now: number): void {
  const move = from.state?.match.picks[0];
  if (!move || !to.state) return;
  const picked = pick(to.state, { player, match: to.state.matchNumber, round: 1, move }, now);
  if (!isRefusal(picked)) setRoom(to, picked);
}

function withdraw(seeker: Draft<Seeker>, room: Draft<Room>, now: number): void {
  if (room.state) room.delete();
  moveSearches(seeker, { from: room.id, to: null }, now);
}

function waitingRoom(services: Services, { player, room: id }: Waiter, rules: string): Room {
  const { now, random } = services.moment();
  const settings = {
    rules,
    firstTo: DEFAULT_FIRST_TO,
    stake: null,
    timerSeconds: DEFAULT_TIMER_SECONDS,
  };
  const founding = { id, kind: 'quick', code: null, party: null, settings } as const;
  return createRoom(founding, { player, name: generateName(random) }, now);
}
