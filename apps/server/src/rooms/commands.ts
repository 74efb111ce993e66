import * as game from '@moropinzee/game';
import {
  DEFAULT_FIRST_TO,
  generateCode,
  HISTORY_PAGE,
  type CommandName,
} from '@moropinzee/protocol';
import type { Invites } from '../invites.ts';
import type { Capacity } from '../limits/capacity.ts';
import type { Handlers } from '../peer.ts';
import { deriveId, hashSecret } from '../secrets.ts';
import type { Limits } from '../settings.ts';
import { parseJson } from '../store/store.ts';
import type { Rooms } from './document.ts';
import { pastRound } from './schema.ts';

export function roomCommands(
  rooms: Rooms,
  invites: Invites,
  capacity: Capacity,
  { maxRounds, ticketSeconds }: Limits,
): Handlers<Extract<CommandName, `room:${string}`>> {
  /** A history is bounded by taking no more rounds, and never by dropping any. */
  function unlessFull(
    room: game.Room,
    outcome: game.Room | game.Refusal,
  ): game.Room | game.Refusal {
    if (outcome === room || room.earlierRounds + room.tally.rounds < maxRounds) return outcome;
    return game.refuse(
      'rate-limited',
      `This room has played its ${maxRounds} rounds. Start a new one.`,
    );
  }

  return {
    'room:open': (peer, { room, ...interest }) => invites.open(rooms, peer, room, interest),
    'room:peek': (peer, { room }) => rooms.peek(peer.player, room),
    'room:close': (peer, { room }) => rooms.close(peer, room),
    'room:react': (peer, { room, reaction }) => rooms.react(peer, room, reaction),

    'room:pick': (peer, { room: id, match, round, move }) =>
      rooms.act(peer, id, (room, { now }) =>
        unlessFull(room, game.pick(room, { player: peer.player, match, round, move }, now)),
      ),

    'room:rematch': (peer, { room: id, ...offer }) =>
      rooms.act(peer, id, (room, { now }) =>
        unlessFull(room, game.rematch(room, { player: peer.player, ...offer }, now)),
      ),

    'room:resign': (peer, { room: id, match }) =>
      rooms.act(peer, id, (room, { now }) =>
        game.resign(room, { player: peer.player, match }, now),
      ),

    'room:finish': (peer, { room: id, match }) =>
      rooms.act(peer, id, (room, { now }) =>
        game.finish(room, { player: peer.player, match }, now),
      ),

    'room:leave': (peer, { room: id, match }) =>
      rooms.act(peer, id, (room, { now, random }) =>
        game.leave(room, { player: peer.player, match, newCode: generateCode(random) }, now),
      ),

    'room:free': (peer, { room: id, match }) =>
      rooms.act(peer, id, (room, { now, random }) =>
        game.freeSeat(room, { player: peer.player, match, newCode: generateCode(random) }, now),
      ),

    'room:rename': (peer, { room: id, name }) =>
      rooms.act(peer, id, (room, { now, random }) =>
        game.rename(room, { player: peer.player, name: game.chooseName(name, random) }, now),
      ),

    'room:settings'(peer, { room: id, match, stake, ...rest }) {
      const changes = { ...rest, stake: stake === undefined ? undefined : cleanStake(stake) };
      return rooms.act(peer, id, (room, { now }) =>
        game.changeSettings(room, { player: peer.player, match, changes }, now),
      );
    },

    'room:handover'(peer, { room: id, ticket }) {
      const lifetimeMs = ticketSeconds * 1000;
      const command = { player: peer.player, ticketHash: hashSecret(ticket), lifetimeMs };
      return rooms.act(peer, id, (room, { now }) => game.issueTicket(room, command, now));
    },

    'room:claim'(peer, { room: id, ticket }) {
      const command = { player: peer.player, ticketHash: hashSecret(ticket) };
      return rooms.act(peer, id, (room, { now }) => game.claimSeat(room, command, now));
    },

    'room:create'(peer, { requestId, name, rules, stake, ...rest }) {
      const id = deriveId('room', peer.player, requestId);
      const { firstTo = DEFAULT_FIRST_TO, timerSeconds = null } = rest;
      const settings = { rules, firstTo, stake: cleanStake(stake), timerSeconds };
      const allow = () => capacity.allowCreation(peer.address);
      return rooms.create(peer, id, allow, ({ now, random }) => {
        const host = { player: peer.player, name: game.chooseName(name, random) };
        const code = generateCode(random);
        return game.createRoom({ id, kind: 'friend', code, party: null, settings }, host, now);
      });
    },

    async 'room:sit'(peer, { code, name }) {
      const invite = await invites.admit(peer, 'room', code);
      if (game.isRefusal(invite)) return invite;
      return rooms.act(peer, invite.id, (room, { now, random }) => {
        if (room.code !== invite.code) return game.refuse('not-found', 'That invite has expired.');
        return game.sit(room, { player: peer.player, name: game.chooseName(name, random) }, now);
      });
    },

    async 'room:history'(_peer, { room: id, before = Infinity, limit = HISTORY_PAGE }) {
      const { state: room } = await rooms.load(id);
      if (!rooms.isLive(room)) return rooms.missing;
      const end = Math.min(before - 1, room.tally.rounds);
      const start = Math.max(0, end - limit);
      const { store } = rooms.transactions;
      const entries = await store.history(rooms.keyOf(id), room.earlierRounds + start, end - start);
      const rounds = entries.flatMap((entry) => pastRound.safeParse(parseJson(entry)).data ?? []);
      return { ok: true, rounds, more: start > 0 && rounds.length > 0 };
    },
  };
}

function cleanStake(typed: string | null | undefined): string | null {
  return game.cleanLine(typed ?? '', game.STAKE_LENGTH);
}
