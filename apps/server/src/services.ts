import { randomInt } from 'node:crypto';
import type { Moment, Party, PartyView, Room, RoomView } from '@moropinzee/game';
import type { Server } from 'socket.io';
import { Collection } from './documents/collection.ts';
import { Transactor } from './documents/transactor.ts';
import type { Log } from './health/log.ts';
import { Nodes } from './health/nodes.ts';
import { Outages } from './health/outages.ts';
import { INVITE_KIND, type Invite } from './invites.ts';
import { MinuteQuota } from './limits/quotas.ts';
import { Audiences } from './live/audiences.ts';
import { Reactions } from './live/reactions.ts';
import { partyKind } from './parties/document.ts';
import { partyPresentation } from './parties/presentation.ts';
import { PartySteward } from './parties/steward.ts';
import { POOL_KIND, seekerKind, type Pool, type Seeker } from './quick/document.ts';
import { RollCall } from './quick/roll-call.ts';
import { roomKind } from './rooms/document.ts';
import type { RoomLifetimes } from './rooms/lifetime.ts';
import { roomPresentation } from './rooms/presentation.ts';
import type { Limits } from './settings.ts';
import type { Backend, Stop, Store } from './store/store.ts';

/** Everything that a command, a page or a sweep works with. */
export type Services = {
  readonly log: Log;
  readonly limits: Limits;
  readonly lifetimes: RoomLifetimes;
  readonly store: Store;
  readonly transactor: Transactor;
  readonly outages: Outages;
  readonly nodes: Nodes;
  readonly invites: Collection<Invite>;
  readonly rooms: Collection<Room>;
  readonly parties: Collection<Party>;
  readonly pools: Collection<Pool>;
  readonly seekers: Collection<Seeker>;
  readonly roomAudiences: Audiences<Room, RoomView>;
  readonly partyAudiences: Audiences<Party, PartyView>;
  readonly rollCall: RollCall;
  readonly reactions: Reactions;
  readonly newRooms: MinuteQuota;
  readonly searches: MinuteQuota;
  readonly wrongCodes: MinuteQuota;
  moment(): Moment;
};

export function createServices(
  { store, bus }: Backend,
  io: Server,
  limits: Limits,
  log: Log,
): Services {
  const lifetimes = lifetimesOf(limits);
  const nodes = new Nodes(bus);
  const outages = new Outages(log, nodes);
  const rooms = new Collection(roomKind(lifetimes), store, log);
  const parties = new Collection(partyKind(lifetimes), store, log);
  const roomAudiences = new Audiences(
    { presentation: roomPresentation(lifetimes), collection: rooms, io, bus, nodes },
    limits.maxSubscriptions,
  );
  const partyAudiences = new Audiences<Party, PartyView>(
    {
      presentation: partyPresentation(lifetimes),
      collection: parties,
      io,
      bus,
      nodes,
      stewardFor: (audience) => new PartySteward(services, audience),
    },
    limits.maxSubscriptions,
  );

  const services: Services = {
    log,
    limits,
    lifetimes,
    store,
    transactor: new Transactor(store),
    outages,
    nodes,
    invites: new Collection(INVITE_KIND, store, log),
    rooms,
    parties,
    pools: new Collection(POOL_KIND, store, log),
    seekers: new Collection(seekerKind(lifetimes), store, log),
    roomAudiences,
    partyAudiences,
    rollCall: new RollCall(bus, nodes, ({ player, room }) =>
      roomAudiences.isAttending(player, room),
    ),
    reactions: new Reactions(bus, limits.reactionsPerSecond, (key, counts) => {
      roomAudiences.announce(key, 'reactions', { counts });
      partyAudiences.announce(key, 'reactions', { counts });
    }),
    newRooms: new MinuteQuota(limits.roomsPerMinute, 'new rooms'),
    searches: new MinuteQuota(limits.searchesPerMinute, 'searches'),
    wrongCodes: new MinuteQuota(limits.wrongCodesPerMinute, 'wrong codes'),
    moment: () => ({
      now: Date.now(),
      random: randomInt,
      outageAt: outages.lastAt,
      graceMs: limits.graceSeconds * 1000,
      doubtMs: outages.doubtMs,
    }),
  };
  return services;
}

function lifetimesOf(limits: Limits): RoomLifetimes {
  return {
    usedMs: limits.roomSeconds * 1000,
    unusedMs: limits.unusedRoomSeconds * 1000,
    finishedBoutMs: limits.partyRoomSeconds * 1000,
    searchMs: limits.searchSeconds * 1000,
  };
}

/** Starts the services that hear from other nodes. */
export async function listenToBus({ nodes, rollCall, reactions }: Services): Promise<Stop> {
  // The heartbeat comes last: a node that is known to be alive is expected to answer.
  const stops = [await rollCall.start(), await reactions.start(), await nodes.start()];
  return () => stops.forEach((stop) => stop());
}
