import { expect, test } from 'vitest';
import { gatheredParty, playRumbleRound } from '../testing/parties.ts';
import { testServer } from '../testing/servers.ts';

async function download(server, party) {
  const response = await fetch(`${server.url}w/${party}/standings.csv`);
  // Unlike `text()`, this keeps a byte-order mark.
  const text = Buffer.from(await response.arrayBuffer()).toString();
  return { status: response.status, headers: Object.fromEntries(response.headers), text };
}

test('the standings download as CSV for Excel, also after Again', async () => {
  const server = await testServer({ limits: { countdownSeconds: 0 } });
  const { host, guests, party } = await gatheredParty([server], 4, { format: 'rumble', rounds: 2 });
  for (const [index, name] of ['Zoë 🦊', '=1+1', 'Lee, "Jo"', '@SUM(A1)'].entries()) {
    await guests[index].must('party:rename', { party, name });
  }
  await host.order('party:start');
  expect(await download(server, party)).toMatchObject({
    status: 404,
    text: 'This party has no standings yet.',
  });
  await playRumbleRound(guests, 1, ['paper', 'rock', 'rock', 'rock']);
  expect((await download(server, party)).text).toMatch(
    /Points,Tie-break\r\n1,Zoë 🦊,3,\r\n2,.*,0,coin toss\r/,
  );

  await playRumbleRound(guests, 2, ['scissors', 'rock', 'paper', 'scissors']);
  await host.order('party:again');
  expect(await download(server, party)).toMatchObject({
    status: 200,
    headers: {
      'content-type': 'text/csv; charset=utf-8',
      'content-disposition': 'attachment; filename=standings-1.csv',
    },
    text: expect.stringMatching(
      /^\uFEFFPlace,Name,Points,Tie-break\r\n1,Zoë 🦊,4,\r\n2,'=1\+1,2,\r\n/,
    ),
  });
  const { text } = await download(server, party);
  for (const cell of [',"Lee, ""Jo""",1,', ",'@SUM(A1),1,"]) expect(text).toContain(cell);
});

test('a knockout has no points, and neither a code nor a made-up id gives anything', async () => {
  const server = await testServer();
  const { host, party, code } = await gatheredParty([server], 2);
  await host.order('party:start');
  await host.order('party:remove', { person: '1' });
  expect((await download(server, party)).text).toBe('\uFEFFPlace,Name\r\n1,Guest 2\r\n');
  for (const key of [code, 'nothing', '%00'])
    expect((await download(server, key)).status).toBe(404);
});
