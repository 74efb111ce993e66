import type { RoomView } from '@moropinzee/protocol';
import { returnCommand } from './links.ts';
import { helpLines, readWish, sendOrder, type Order } from './orders.ts';
import { isFinal, Table } from './table.ts';
import { turnOf } from './turn.ts';
import type { Visit } from './visit.ts';

/** Shows the room, and plays in it if the view is a seat's, until the terminal or the room ends. */
export async function attend(visit: Visit, view: RoomView): Promise<void> {
  const table = new Table(visit, view);
  if (view.you === null) await lookOn(visit, table);
  else await takeOrders(visit, table);

  if (table.failure) throw table.failure;
  if (table.view.you !== null && !isFinal(table.view)) {
    visit.terminal.say(`Your seat is kept. To come back: ${returnCommand(visit, table.view)}`);
  }
}

async function lookOn({ terminal }: Visit, table: Table): Promise<void> {
  await table.until(isFinal);
  // Ctrl-C leaves its mark on the line where the shell's prompt would come.
  if (terminal.hasKeyboard) terminal.say('');
}

async function takeOrders(visit: Visit, table: Table): Promise<void> {
  const { terminal } = visit;
  for (;;) {
    // A pipe may hold the whole match, so each line waits for its turn. A person types at any time.
    if (!terminal.hasKeyboard) await table.until((view) => turnOf(view) !== null);
    const typed = await terminal.ask();
    if (typed === null) return;
    table.noteTyping();
    if (typed.trim() === '') continue;

    const wish = readWish(table.view, typed);
    const surplus = wish?.is === 'pick' && table.view.phase === 'over' && !terminal.hasKeyboard;
    if (wish?.is === 'quit' || surplus) return;

    if (!wish) terminal.say(`"${typed.trim()}" means nothing here. Enter help for what does.`);
    else if (wish.is === 'help') for (const line of helpLines(table.view)) terminal.say(line);
    else await carryOut(visit, table, wish);
  }
}

async function carryOut(
  { connection, terminal }: Visit,
  table: Table,
  order: Order,
): Promise<void> {
  const reply = await sendOrder(connection, table.view, order);
  // While it rejoins, the table lags behind the reply, and the next line must not see the old turn.
  if (reply.ok) await table.until(({ version }) => version >= reply.view.version);
  else if (!terminal.ended.aborted) terminal.say(reply.message);
}
