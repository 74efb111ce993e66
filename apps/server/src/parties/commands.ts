import * as game from '@moropinzee/game';
import {
  DEFAULT_FIRST_TO,
  DEFAULT_TIMER_SECONDS,
  generateCode,
  type CommandName,
} from '@moropinzee/protocol';
import { moveInvite, resolveCode } from '../invites.ts';
import { allowCreation } from '../limits/capacity.ts';
import type { ViewReply } from '../live/audiences.ts';
import { deriveId } from '../secrets.ts';
import type { Services } from '../services.ts';
import type { Handlers } from '../sockets/dispatch.ts';
import type { Peer } from '../sockets/peer.ts';
import { changeParty, type PartyChange } from './changes.ts';
import { partyReading } from './reading.ts';

export const partyCommands: Handlers<Extract<CommandName, `party:${string}`>> = {
  ...partyReading,

  'party:create'(services, peer, { requestId, ...chosen }) {
    const id = deriveId('party', peer.player, requestId);
    const { firstTo = DEFAULT_FIRST_TO, timerSeconds = DEFAULT_TIMER_SECONDS } = chosen;
    const settings = { rules: chosen.rules, format: chosen.format, firstTo, timerSeconds };

    return services.partyAudiences.answer(peer, { id }, async (existing) => {
      const refusal = existing ? null : await allowCreation(services, peer.address);
      if (refusal) return refusal;

      return services.transactor.run(id, async (transaction) => {
        const draft = await transaction.open(services.parties, id);
        if (draft.taken) return null;
        const { now, random } = services.moment();
        const code = generateCode(random);
        draft.set(game.createParty({ id, code, settings }, peer.player, now));
        await moveInvite(services, transaction, { kind: 'party', id }, { from: null, to: code });
        return null;
      });
    });
  },

  async 'party:join'(services, peer, { code, name }) {
    const invite = await resolveCode(services, peer.address, 'party', code);
    if (game.isRefusal(invite)) return invite;

    return act(services, peer, invite.id, (party, moment) => {
      const person = { player: peer.player, name: game.chooseName(name, moment.random) };
      return game.joinParty(party, person, moment);
    });
  },

  'party:leave': (services, peer, { party: id, edition }) =>
    act(services, peer, id, (party, moment) =>
      game.leaveParty(party, { player: peer.player, edition }, moment),
    ),

  'party:rename': (services, peer, { party: id, name }) =>
    act(services, peer, id, (party, { now, random }) =>
      game.renameGuest(party, { player: peer.player, name: game.chooseName(name, random) }, now),
    ),

  'party:react': async ({ partyAudiences, reactions, parties }, peer, { party, reaction }) =>
    partyAudiences.followedBy(peer, party)
      ? reactions.send(peer, reaction, [parties.keyOf(party)])
      : game.refuse('not-allowed', 'Open the party before you react in it.'),

  'party:settings': (services, peer, { party: id, edition, ...changes }) =>
    act(services, peer, id, (party, { now }) =>
      game.changePartySettings(party, { player: peer.player, edition, changes }, now),
    ),

  'party:start': (services, peer, { party: id, edition }) =>
    act(services, peer, id, (party, moment) =>
      game.startParty(party, { player: peer.player, edition }, moment),
    ),

  'party:pause': (services, peer, { party: id, edition, paused }) =>
    act(services, peer, id, (party, moment) =>
      game.pauseParty(party, { player: peer.player, edition, paused }, moment),
    ),

  'party:remove': (services, peer, { party: id, edition, person }) =>
    act(services, peer, id, (party, moment) =>
      game.removeGuest(party, { player: peer.player, edition, person }, moment),
    ),

  'party:end': (services, peer, { party: id, edition }) =>
    act(services, peer, id, (party, moment) =>
      game.endParty(party, { player: peer.player, edition }, moment),
    ),

  'party:again': (services, peer, { party: id, edition }) =>
    act(services, peer, id, (party, moment) =>
      game.playAgain(party, { player: peer.player, edition }, moment),
    ),
};

function act(
  services: Services,
  peer: Peer,
  id: string,
  change: PartyChange,
): Promise<ViewReply<game.PartyView>> {
  return services.partyAudiences.answer(peer, { id }, () => changeParty(services, id, change));
}
