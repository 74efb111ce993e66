import { describe, expect, test } from 'vitest';
import { takeTheClock } from './testing/clock.ts';
import { connect, openPage, playRound, seatedPair } from './testing/players.ts';
import { REDIS_SERVER } from './testing/redis.ts';
import { cableTo, redisDatabase, spawnedServer, testServer, twoNodes } from './testing/servers.ts';

const latest = (client, event) => () => client.received(event).at(-1);

/** Clients spread evenly over the two nodes. */
function crowd({ east, west }, size) {
  return Promise.all(Array.from({ length: size }, (_, n) => connect(n % 2 ? west : east)));
}

describe.skipIf(!REDIS_SERVER)('across two nodes', () => {
  test('picks that race make each round once, and a spectator sees them', async () => {
    const { east, west } = await twoNodes({ limits: { commandsPerSecond: 999 } });
    const { ann, bob, room } = await seatedPair(east, { firstTo: 20 }, west);
    const fan = await connect(west);
    await fan.must('room:open', { room, watch: true });

    for (let round = 1; round <= 20; round++) {
      const pick = (client, move) => client.must('room:pick', { room, match: 1, round, move });
      await Promise.all([pick(ann, 'rock'), pick(bob, 'scissors')]);
    }
    for (const each of [ann, bob, fan]) await expect.poll(() => each.view.score).toEqual([20, 0]);
    expect((await fan.must('room:history', { room })).rounds).toHaveLength(20);
    expect([...east.logged, ...west.logged]).toEqual([]);
  });

  test('presence and reactions reach the other side', async () => {
    const { east, west } = await twoNodes();
    const { ann, bob, room } = await seatedPair(east, {}, west);
    const fans = await crowd({ east, west }, 3);
    for (const fan of fans) await fan.must('room:open', { room, watch: true });
    const everyone = { room, online: [true, true], spectators: 3 };
    for (const each of [ann, bob])
      await expect.poll(latest(each, 'room:presence')).toEqual(everyone);

    await bob.must('room:react', { room, reaction: 'fire' });
    await expect.poll(latest(ann, 'room:reactions')).toEqual({ room, counts: { fire: 1 } });

    for (const each of [bob, fans[1]]) each.socket.disconnect();
    const rest = { room, online: [true, false], spectators: 2 };
    await expect.poll(latest(ann, 'room:presence')).toEqual(rest);
  });

  test('a timer that both nodes sweep takes one round', async () => {
    const pass = takeTheClock();
    const { east, west } = await twoNodes({ limits: { graceSeconds: 1 } });
    const pair = await seatedPair(east, { timerSeconds: 5, firstTo: 9 }, west);
    await playRound(pair);
    await pair.ann.pick('paper');

    await pass(15, () => east.backend.store.count('room'));
    expect(pair.bob.view.last.moves).toEqual(['paper', null]);
    expect(pair.ann.view).toMatchObject({ score: [2, 0], deadline: null });
    expect((await pair.bob.must('room:history', { room: pair.room })).rounds).toHaveLength(2);
  });

  test('a crowd that searches at once is paired two to a room', async () => {
    const seekers = await crowd(await twoNodes(), 20);
    const find = (each) => each.must('quick:find', { requestId: '1', rules: 'rps' });
    await Promise.all(seekers.map(find));

    await expect.poll(() => seekers.filter(({ view }) => view.phase !== 'playing')).toEqual([]);
    expect(new Set(seekers.map(({ view }) => view.id)).size).toBe(10);
    expect(new Set(seekers.map(({ view }) => `${view.id} ${view.you}`)).size).toBe(20);
  });

  test.each(['knockout', 'winner-stays'])(
    'a %s party is played to its champion',
    async (format) => {
      const nodes = await twoNodes({ limits: { countdownSeconds: 0 } });
      const [host, screen, ...guests] = await crowd(nodes, 7);
      const settings = { requestId: '1', rules: 'rps', format, firstTo: 1 };
      const { id: party, code } = await host.must('party:create', settings);
      await screen.must('party:open', { party: code, watch: true });
      await Promise.all(
        guests.map((guest, n) => guest.must('party:join', { code, name: `G${n}` })),
      );
      await expect.poll(() => latest(screen, 'party:presence')()?.online).toHaveLength(5);

      // The first guest always shows paper to rock. Among the others, seat 0 does.
      const played = new Set();
      guests.forEach((guest, n) => {
        guest.socket.on('party:view', async ({ yourRoom: room }) => {
          if (!room || played.has(`${room} ${n}`) || played.size >= 20) return;
          played.add(`${room} ${n}`);
          const { seats, you } = await guest.must('room:open', { room });
          const wins = n === 0 || (you === 0 && seats[1].name !== 'G0');
          await guest.send('room:pick', {
            room,
            match: 1,
            round: 1,
            move: wins ? 'paper' : 'rock',
          });
        });
      });
      await host.must('party:start', { party, edition: 1 });
      if (format === 'winner-stays') {
        await expect.poll(() => played.size).toBe(20);
        await host.must('party:end', { party, edition: 1 });
      }

      await expect.poll(() => screen.view.champion?.name).toBe('G0');
      await guests[0].must('party:react', { party, reaction: 'clap' });
      await expect.poll(latest(screen, 'party:reactions')).toEqual({ party, counts: { clap: 1 } });
      expect([...nodes.east.logged, ...nodes.west.logged]).toEqual([]);
    },
  );

  test('when one is killed, its player carries on through the other and loses no round', async () => {
    const pass = takeTheClock();
    const redis = await redisDatabase();
    const west = await spawnedServer({ args: ['--redis', redis] });
    const east = await testServer({ redis });
    const { ann, bob, room } = await seatedPair(east, { timerSeconds: 1 }, west);
    const balancer = { port: west.port };
    const page = openPage(await cableTo(balancer), bob.token);
    const feed = page.follow(room);
    await expect.poll(() => latest(ann, 'room:presence')()?.online).toEqual([true, true]);
    await bob.pick('rock');

    // This clock runs out sooner than a death can be noticed.
    await west.kill();
    await ann.pick('rock');
    await ann.pick('paper');
    await pass(9, () => east.backend.store.count('room'));
    expect(latest(ann, 'room:presence')().online).toEqual([true, false]);

    balancer.port = east.port;
    await page.connection.send('room:pick', { room, match: 1, round: 2, move: 'scissors' });
    await expect.poll(() => feed.view.last?.moves).toEqual(['paper', 'scissors']);
  });

  test('when one is cut off from Redis, its player catches up and loses no round', async () => {
    const pass = takeTheClock();
    const redis = new URL(await redisDatabase());
    const cable = await cableTo(redis);
    const east = await testServer({ redis: redis.href });
    const west = await testServer({ redis: `redis://127.0.0.1:${cable.port}${redis.pathname}` });
    const { ann, bob } = await seatedPair(east, { timerSeconds: 1 }, west);
    await bob.pick('rock');

    cable.unplug();
    const { deadline } = await ann.pick('rock');
    await ann.pick('paper');
    await pass(4, () => east.backend.store.count('room'));
    expect(ann.view.deadline).toBeGreaterThan(deadline);
    cable.plugIn();

    await expect.poll(() => bob.view.round).toBe(2);
    expect((await bob.pick('scissors')).last.moves).toEqual(['paper', 'scissors']);
  });
});
