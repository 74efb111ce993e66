import { nanoid } from 'nanoid';
import { expect } from 'vitest';
import { connect } from './players.ts';

/** A test client whose `party` is the newest party view that it has been given. */
export async function partyClient(server, options) {
  const client = await connect(server, options);
  const keep = (view) => {
    if (view?.edition && view.version >= (client.party?.version ?? 0)) client.party = view;
  };
  const { send } = client;
  client.socket.on('party:view', keep);

  return Object.assign(client, {
    party: null,
    async send(command, payload) {
      const reply = await send(command, payload);
      keep(reply.view);
      return reply;
    },
    /** Sends a command for the present edition of the party. */
    order: (command, fields) =>
      client.send(command, { party: client.party.id, edition: client.party.edition, ...fields }),
    /** Waits to be called to a match, and opens its room. */
    async enterRoom() {
      await expect.poll(() => client.party.yourRoom).not.toBeNull();
      return client.must('room:open', { room: client.party.yourRoom });
    },
    pickIn: ({ id, match, round }, move) =>
      client.must('room:pick', { room: id, match, round, move }),
    presence: () => client.received('party:presence').at(-1),
  });
}

/** A host who does not play, on the first server, and guests who join through each in turn. */
export async function gatheredParty(servers, size, settings = {}) {
  const host = await partyClient(servers[0]);
  const request = { requestId: nanoid(), rules: 'rps', format: 'knockout', firstTo: 1 };
  const { id, code } = await host.must('party:create', { ...request, ...settings });
  const guests = [];
  for (let index = 0; index < size; index++) {
    guests.push(await partyClient(servers[index % servers.length]));
    await guests[index].must('party:join', { code, name: `Guest ${index + 1}` });
  }
  return { host, guests, party: id, code };
}

/** A rumble whose first round has reached every guest. */
export async function startedRumble(servers, size, settings = {}) {
  const gathered = await gatheredParty(servers, size, { format: 'rumble', ...settings });
  await gathered.host.order('party:start');
  await roundOpen(gathered.guests, 1);
  return gathered;
}

export async function roundOpen(guests, round) {
  const seen = () =>
    guests.every(({ party }) => party.rumble?.round === round && party.rumble.open);
  await expect.poll(seen).toBe(true);
}

/** Each guest picks their move, if they have one. It resolves when all have seen the reveal. */
export async function playRumbleRound(guests, round, moves) {
  await roundOpen(guests, round);
  const picks = moves.map(
    (move, index) => move && guests[index].order('party:pick', { round, move }),
  );
  expect((await Promise.all(picks)).filter((reply) => reply && !reply.ok)).toEqual([]);
  await expect
    .poll(() => guests.every(({ party }) => party.rumble.last?.round === round))
    .toBe(true);
}
