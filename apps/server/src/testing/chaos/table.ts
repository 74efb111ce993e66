import { Connection, followRoom, newSecret } from '@moropinzee/client';
import { oneOf } from '@moropinzee/rules';
import { Ledger, MOVES } from './ledger.ts';

/** Two players who pick as fast as they can, and a spectator, all on the real client. */
export class Table {
  repeats = 0;
  #ledger = new Ledger();
  #url;
  #random;
  #clients;
  #room;
  #playing = false;

  constructor(url, random) {
    this.#url = url;
    this.#random = random;
    this.#clients = [0, 1, null].map((seat) => ({
      seat,
      connection: new Connection(url, newSecret()),
      view: null,
      picking: null,
    }));
  }

  get rounds() {
    return this.#clients[0].view?.tally.rounds ?? 0;
  }

  get linkStatuses() {
    return this.#clients.map(({ connection }) => connection.status.is);
  }

  async sitDown() {
    const [host, guest] = this.#clients;
    const settings = { rules: 'rps', firstTo: null, timerSeconds: 60 };
    const { view } = await must(host, 'room:create', { requestId: newSecret(), ...settings });
    await must(guest, 'room:sit', { code: view.code });
    this.#room = view.id;

    for (const client of this.#clients) {
      client.connection.on('room:view', (seen) => this.#ledger.saw(client.seat, seen));
      followRoom(client.connection, { room: view.id }, (state) => {
        client.view = state.view;
        this.#takeTurn(client);
      });
    }
  }

  play() {
    this.#playing = true;
    for (const client of this.#clients) this.#takeTurn(client);
  }

  async stop() {
    this.#playing = false;
    await Promise.all(this.#clients.map(async ({ picking }) => picking));
  }

  /** `settle` waits a while for a condition, and gives up quietly. */
  async audit(settle) {
    // On a connection of its own, so that asking cannot bring a stale client up to date.
    const auditor = { connection: new Connection(this.#url, newSecret()) };
    const { view: stored } = await must(auditor, 'room:peek', { room: this.#room });
    const history = await readHistory(auditor, this.#room);
    auditor.connection.close();

    await settle(() => this.#clients.every(({ view }) => view?.version === stored.version));
    const endings = this.#clients.map(({ view }) => view);
    const problems = this.#ledger.problems(history, stored, endings);
    return { rounds: history.length, problems: problems.map((text) => `${this.#room}: ${text}`) };
  }

  close() {
    this.#playing = false;
    for (const { connection } of this.#clients) connection.close();
  }

  /** A player goes by the view alone, so a pick that the server forgot is made anew, and shows. */
  #takeTurn(client) {
    const { seat, view, picking } = client;
    if (!this.#playing || seat === null || picking || !view || view.yourPick !== null) return;
    client.picking = this.#pick(client, view.round).then(() => {
      client.picking = null;
      this.#takeTurn(client);
    });
  }

  async #pick(client, round) {
    const move = oneOf(MOVES, this.#random);
    const sends = [this.#send(client, round, move)];
    if (this.#random(10) === 0) sends.push(this.#send(client, round, move));
    await Promise.all(sends);

    // A late copy, or a change of mind, which must be refused.
    const afterthought = this.#random(20) === 0;
    if (afterthought) await this.#send(client, round, oneOf(MOVES, this.#random));
    this.repeats += sends.length - 1 + Number(afterthought);
  }

  async #send({ seat, connection }, round, move) {
    this.#ledger.sent(seat, round, move);
    const reply = await connection.send('room:pick', { room: this.#room, match: 1, round, move });
    if (reply.ok) this.#ledger.acknowledged(seat, round, move);
  }
}

export async function must({ connection }, command, payload) {
  const reply = await connection.send(command, payload);
  if (!reply.ok) throw new Error(`${command} was refused: ${reply.message}`);
  return reply;
}

async function readHistory(client, room, before) {
  const { rounds, more } = await must(client, 'room:history', { room, before });
  return more ? [...(await readHistory(client, room, rounds[0].number)), ...rounds] : rounds;
}
