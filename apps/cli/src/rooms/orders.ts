import type { Connection } from '@moropinzee/client';
import type { Replies, RoomView } from '@moropinzee/protocol';
import { describeRule, getRuleSet, plainText, readMove, victoriesOf } from '@moropinzee/rules';
import { meansYes } from '../yes.ts';

const MATCH_ORDERS = ['resign', 'finish', 'leave', 'free'] as const;

export const ORDER_HELP = [
  'MOVE     Picks it, by name, number or letter; after a match, to open a rematch',
  'resign   Gives the match to your opponent',
  'finish   Ends an open-ended match on the score as it stands',
  'rematch  Asks for another match, as "yes" does; a move after it is your first pick',
  'free     Takes your opponent out of the seat, if you are the host',
  'leave    Gives up your seat',
  'quit     Stops, and keeps your seat, as Ctrl-C does',
  'help     Shows this list, and who beats whom',
];

/** What a player has typed, as the server will be asked it. */
export type Order =
  | { readonly is: 'pick'; readonly move: string }
  | { readonly is: 'rematch'; readonly move: string | undefined }
  | { readonly is: (typeof MATCH_ORDERS)[number] };

export type Wish = Order | { readonly is: 'quit' } | { readonly is: 'help' };

export function readWish(view: RoomView, typed: string): Wish | null {
  const word = plainText(typed);
  // Between matches "n" answers the question of a rematch; in one it is the Ninja.
  if (view.phase === 'over' && /^n(o|ope)?\b/.test(word)) return { is: 'quit' };
  const [first, second = ''] = word.split(/[\s,]+/);
  const opening = readMove(getRuleSet((view.proposal ?? view).rules), second);
  if (first === 'rematch' && !opening && second !== '') return null;
  if (first === 'rematch' || (view.phase === 'over' && meansYes(word))) {
    return { is: 'rematch', move: opening?.id };
  }
  if (word === 'quit' || word === 'q') return { is: 'quit' };
  if (word === 'help' || word === '?') return { is: 'help' };

  const order = MATCH_ORDERS.find((name) => name === word);
  if (order) return { is: order };
  const move = readMove(getRuleSet((view.proposal ?? view).rules), word);
  return move ? { is: 'pick', move: move.id } : null;
}

export function sendOrder(
  connection: Connection,
  { id: room, match, round, terms, phase }: RoomView,
  order: Order,
): Promise<Replies['room:pick']> {
  switch (order.is) {
    case 'pick':
      if (phase === 'over')
        return connection.send('room:rematch', { room, match, terms, move: order.move });
      return connection.send('room:pick', { room, match, round, move: order.move });
    case 'rematch':
      return connection.send('room:rematch', { room, match, terms, move: order.move });
    default:
      return connection.send(`room:${order.is}`, { room, match });
  }
}

export function helpLines(view: RoomView): string[] {
  const ruleSet = getRuleSet(view.rules);
  const rules = ruleSet.moves.map(({ id, key }, index) => {
    const victories = victoriesOf(ruleSet, id).map((rule) => describeRule(ruleSet, rule));
    return `${index + 1} or ${key}   ${victories.join('. ')}.`;
  });
  return [...ORDER_HELP, ...rules];
}
