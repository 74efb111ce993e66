import { randomInt } from 'node:crypto';
import type { Lifetimes, Moment, Room, RoomView } from '@moropinzee/game';
import type { Server } from 'socket.io';
import { Collection } from './documents/collection.ts';
import { Transactor } from './documents/transactor.ts';
import { INVITE_FORMAT, type Invite } from './invites.ts';
import { Audiences } from './live/audiences.ts';
import { Nodes } from './live/nodes.ts';
import type { Log } from './log.ts';
import { Outages } from './outages.ts';
import { MinuteQuota } from './quotas.ts';
import { roomFormat } from './rooms/format.ts';
import { roomSubject } from './rooms/subject.ts';
import type { Limits } from './settings.ts';
import type { Backend, Store } from './store/store.ts';

/** Everything that a command, a page or a sweep works with. */
export type Services = {
  readonly log: Log;
  readonly limits: Limits;
  readonly lifetimes: Lifetimes;
  readonly store: Store;
  readonly transactor: Transactor;
  readonly outages: Outages;
  readonly nodes: Nodes;
  readonly invites: Collection<Invite>;
  readonly rooms: Collection<Room>;
  readonly roomAudiences: Audiences<Room, RoomView>;
  readonly newRooms: MinuteQuota;
  readonly wrongCodes: MinuteQuota;
  moment(): Moment;
};

export function createServices(
  { store, bus }: Backend,
  io: Server,
  limits: Limits,
  log: Log,
): Services {
  const lifetimes = {
    usedMs: limits.roomSeconds * 1000,
    unusedMs: limits.unusedRoomSeconds * 1000,
  };
  const nodes = new Nodes(bus);
  const outages = new Outages(log, nodes);
  const rooms = new Collection(roomFormat(lifetimes), store, log);

  return {
    log,
    limits,
    lifetimes,
    store,
    transactor: new Transactor(store),
    outages,
    nodes,
    invites: new Collection(INVITE_FORMAT, store, log),
    rooms,
    roomAudiences: new Audiences(
      { subject: roomSubject(lifetimes), collection: rooms, io, bus, nodes },
      limits.maxSubscriptions,
    ),
    newRooms: new MinuteQuota(limits.roomsPerMinute, 'new rooms'),
    wrongCodes: new MinuteQuota(limits.wrongCodesPerMinute, 'wrong codes'),
    moment: () => ({
      now: Date.now(),
      random: randomInt,
      outageAt: outages.lastAt,
      graceMs: limits.graceSeconds * 1000,
      doubtMs: outages.doubtMs,
    }),
  };
}
