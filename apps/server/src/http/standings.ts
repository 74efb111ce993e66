import { latestStandings, type Placing } from '@moropinzee/game';
import { stringify } from 'csv-stringify/sync';
import type { RequestHandler } from 'express';
import type { Parties } from '../parties/document.ts';

export const STANDINGS_PATH = '/w/:id/standings.csv';

/** Like the watch link, it is for anyone who has the party's id. */
export function serveStandings(parties: Parties): RequestHandler<{ id: string }> {
  return async ({ params }, response) => {
    const { state: party } = await parties.load(params.id);
    const latest = parties.isLive(party) && latestStandings(party);
    response.set({ 'Cache-Control': 'no-store', 'X-Robots-Tag': 'noindex' });
    if (latest) {
      response.attachment(`standings-${latest.edition}.csv`).send(toCsv(latest.standings));
    } else {
      const why = latest === null ? 'This party has no standings yet.' : parties.missing.message;
      response.status(404).type('text').send(why);
    }
  };
}

/** Excel needs the byte-order mark to read UTF-8, and would run a name that begins like a formula. */
function toCsv(standings: readonly Placing[]): string {
  const columns = [
    { key: 'place', header: 'Place' },
    { key: 'name', header: 'Name' },
    ...(standings[0]?.points === undefined ? [] : [{ key: 'points', header: 'Points' }]),
    ...(standings.some(({ tossed }) => tossed) ? [{ key: 'tossed', header: 'Tie-break' }] : []),
  ];
  return stringify([...standings], {
    columns,
    header: true,
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    cast: { boolean: () => 'coin toss' },
  });
}
