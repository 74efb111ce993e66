import * as game from '@moropinzee/game';
import {
  DEFAULT_FIRST_TO,
  DEFAULT_TIMER_SECONDS,
  generateCode,
  type CommandName,
} from '@moropinzee/protocol';
import type { ViewReply } from '../documents/live-collection.ts';
import type { Invites } from '../invites.ts';
import type { Capacity } from '../limits/capacity.ts';
import type { Handlers, Peer } from '../peer.ts';
import { deriveId } from '../secrets.ts';
import type { Parties } from './document.ts';

export function partyCommands(
  parties: Parties,
  invites: Invites,
  capacity: Capacity,
): Handlers<Extract<CommandName, `party:${string}`>> {
  /** For a command whose payload, with the player added, is what the game takes. */
  function order<Payload extends { readonly party: string }>(
    apply: (
      party: game.Party,
      command: NoInfer<Payload> & { player: string },
      moment: game.Moment,
    ) => game.Party | game.Refusal,
  ): (peer: Peer, payload: Payload) => Promise<ViewReply<game.PartyView>> {
    return (peer, payload) =>
      parties.act(peer, payload.party, (party, moment) =>
        apply(party, { ...payload, player: peer.player }, moment),
      );
  }

  return {
    'party:open': (peer, { party, ...interest }) => invites.open(parties, peer, party, interest),
    'party:peek': (peer, { party }) => parties.peek(peer.player, party),
    'party:close': (peer, { party }) => parties.close(peer, party),
    'party:react': (peer, { party, reaction }) => parties.react(peer, party, reaction),

    'party:leave': order(game.leaveParty),
    'party:pause': order(game.pauseParty),
    'party:remove': order(game.removeGuest),
    'party:end': order(game.endParty),
    'party:again': order(game.playAgain),
    'party:settings': order((party, { player, edition, ...changes }, { now }) =>
      game.changePartySettings(party, { player, edition, changes }, now),
    ),
    'party:rename': order((party, { player, name }, { now, random }) =>
      game.renameGuest(party, { player, name: game.chooseName(name, random) }, now),
    ),

    async 'party:start'(peer, payload) {
      const { state: party } = await parties.load(payload.party);
      // A start makes rooms, up to one for every two people.
      const wanted = party && !party.contest ? party.roster.guests.length >> 1 : 0;
      const refusal = wanted > 0 ? await capacity.allowRooms(peer.address, wanted) : null;
      return refusal ?? order<typeof payload>(game.startParty)(peer, payload);
    },

    'party:create'(peer, { requestId, rules, format, ...rest }) {
      const id = deriveId('party', peer.player, requestId);
      const { firstTo = DEFAULT_FIRST_TO, timerSeconds = DEFAULT_TIMER_SECONDS } = rest;
      const settings = { rules, format, firstTo, timerSeconds };
      const allow = () => capacity.allowCreation(peer.address);
      return parties.create(peer, id, allow, ({ now, random }) =>
        game.createParty({ id, code: generateCode(random), settings }, peer.player, now),
      );
    },

    async 'party:join'(peer, { code, name }) {
      const invite = await invites.admit(peer, 'party', code);
      if (game.isRefusal(invite)) return invite;
      return parties.act(peer, invite.id, (party, moment) => {
        const person = { player: peer.player, name: game.chooseName(name, moment.random) };
        return game.joinParty(party, person, moment);
      });
    },
  };
}
