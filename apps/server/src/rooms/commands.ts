import * as game from '@moropinzee/game';
import { DEFAULT_FIRST_TO, generateCode, type CommandName } from '@moropinzee/protocol';
import { resolveCode } from '../invites.ts';
import { allowCreation } from '../limits/capacity.ts';
import type { ViewReply } from '../live/audiences.ts';
import { deriveId, hashSecret } from '../secrets.ts';
import type { Services } from '../services.ts';
import type { Handlers } from '../sockets/dispatch.ts';
import type { Peer } from '../sockets/peer.ts';
import { addRoom, changeRoom, type RoomChange } from './changes.ts';
import { roomReading } from './reading.ts';

export const roomCommands: Handlers<Extract<CommandName, `room:${string}`>> = {
  ...roomReading,

  'room:create'(services, peer, { requestId, name, ...chosen }) {
    const id = deriveId('room', peer.player, requestId);
    const settings: game.Settings = {
      rules: chosen.rules,
      firstTo: chosen.firstTo === undefined ? DEFAULT_FIRST_TO : chosen.firstTo,
      stake: cleanStake(chosen.stake),
      timerSeconds: chosen.timerSeconds ?? null,
    };

    return services.roomAudiences.answer(peer, { id }, async (existing) => {
      const refusal = existing ? null : await allowCreation(services, peer.address);
      if (refusal) return refusal;

      return services.transactor.run(id, async (transaction) => {
        const draft = await transaction.open(services.rooms, id);
        if (draft.taken) return null;
        const { now, random } = services.moment();
        const host = { player: peer.player, name: game.chooseName(name, random) };
        const code = generateCode(random);
        const room = game.createRoom(
          { id, kind: 'friend', code, party: null, settings },
          host,
          now,
        );
        await addRoom(services, transaction, draft, room);
        return null;
      });
    });
  },

  async 'room:sit'(services, peer, { code, name }) {
    const invite = await resolveCode(services, peer.address, 'room', code);
    if (game.isRefusal(invite)) return invite;

    return act(services, peer, invite.id, (room, { now, random }) => {
      if (room.code !== invite.code) return game.refuse('not-found', 'That invite has expired.');
      return game.sit(room, { player: peer.player, name: game.chooseName(name, random) }, now);
    });
  },

  'room:pick': (services, peer, { room: id, match, round, move }) =>
    act(services, peer, id, (room, { now }) =>
      game.pick(room, { player: peer.player, match, round, move }, now),
    ),

  'room:rematch': (services, peer, { room: id, match, terms }) =>
    act(services, peer, id, (room, { now }) =>
      game.rematch(room, { player: peer.player, match, terms }, now),
    ),

  'room:resign': (services, peer, { room: id, match }) =>
    act(services, peer, id, (room, { now }) =>
      game.resign(room, { player: peer.player, match }, now),
    ),

  'room:finish': (services, peer, { room: id, match }) =>
    act(services, peer, id, (room, { now }) =>
      game.finish(room, { player: peer.player, match }, now),
    ),

  'room:leave': (services, peer, { room: id, match }) =>
    act(services, peer, id, (room, { now, random }) =>
      game.leave(room, { player: peer.player, match, newCode: generateCode(random) }, now),
    ),

  'room:free': (services, peer, { room: id, match }) =>
    act(services, peer, id, (room, { now, random }) =>
      game.freeSeat(room, { player: peer.player, match, newCode: generateCode(random) }, now),
    ),

  'room:rename': (services, peer, { room: id, name }) =>
    act(services, peer, id, (room, { now, random }) =>
      game.rename(room, { player: peer.player, name: game.chooseName(name, random) }, now),
    ),

  'room:settings'(services, peer, { room: id, match, stake, ...rest }) {
    const changes = { ...rest, stake: stake === undefined ? undefined : cleanStake(stake) };
    return act(services, peer, id, (room, { now }) =>
      game.changeSettings(room, { player: peer.player, match, changes }, now),
    );
  },

  'room:handover'(services, peer, { room: id, ticket }) {
    const lifetimeMs = services.limits.ticketSeconds * 1000;
    const command = { player: peer.player, ticketHash: hashSecret(ticket), lifetimeMs };
    return act(services, peer, id, (room, { now }) => game.issueTicket(room, command, now));
  },

  'room:claim'(services, peer, { room: id, ticket }) {
    const command = { player: peer.player, ticketHash: hashSecret(ticket) };
    return act(services, peer, id, (room, { now }) => game.claimSeat(room, command, now));
  },
};

function act(
  services: Services,
  peer: Peer,
  id: string,
  change: RoomChange,
): Promise<ViewReply<game.RoomView>> {
  return services.roomAudiences.answer(peer, { id }, (room) =>
    changeRoom(services, id, room?.party ?? null, change),
  );
}

function cleanStake(typed: string | null | undefined): string | null {
  return game.cleanLine(typed ?? '', game.STAKE_LENGTH);
}
