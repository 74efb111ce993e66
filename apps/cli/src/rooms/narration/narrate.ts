import { partingView } from '@moropinzee/client';
import type { RoomView } from '@moropinzee/protocol';
import type { Seat } from '@moropinzee/rules';
import type { Colour } from '../../terminal/terminal.ts';
import { aheadNews, endingNews, matchNews, rematchNews } from './match.ts';
import { seatNews } from './people.ts';
import { missedNews, pickNews, roundNews } from './round.ts';

export type Passage = { readonly lines: readonly string[]; readonly colour?: Colour | undefined };

/**
 * What happened between two views of a room, which may lie any number of changes apart.
 * With no view before, it is what a newcomer needs to know.
 */
export function narrate(before: RoomView | null, after: RoomView): Passage[] {
  const earlier = before?.match === after.match ? before : null;
  return [
    { lines: before ? [...seatNews(before, after), ...missedNews(before, after)] : [] },
    { lines: partingNews(before, after) },
    { lines: matchNews(earlier, after) },
    { lines: roundNews(earlier, after), colour: colourOf(after, after.last?.winner ?? null) },
    { lines: pickNews(earlier, after) },
    { lines: endingNews(earlier, after), colour: colourOf(after, after.winner) },
    { lines: [...rematchNews(earlier, after), ...aheadNews(before, after)] },
  ];
}

/** How the last match went, for someone who had not seen it end when the other player left. */
function partingNews(before: RoomView | null, after: RoomView): string[] {
  const parting = partingView(after);
  if (!parting || before?.phase === 'waiting') return [];
  const seen = before?.match === parting.match ? before : null;
  const leaving = before ? [] : [`${parting.departure?.name} has left.`];
  return [...roundNews(seen, parting), ...endingNews(seen, parting), ...leaving];
}

function colourOf({ you }: RoomView, winner: Seat | null): Colour | undefined {
  if (you === null || winner === null) return undefined;
  return winner === you ? 'green' : 'red';
}
