import type { MoveCounts, Round } from '@moropinzee/game';
import {
  formatPercent,
  roundsIn,
  winRate,
  type BySeat,
  type Cast,
  type RuleSet,
  type Tally,
} from '@moropinzee/rules';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { cornersFor } from '../table/corners.ts';
import { REPORT_ID } from '../table/report-button.tsx';
import { useCopy } from '../ui/use-copy.ts';
import { isolate } from '../ui/wording.ts';
import { MovesChart, RoundsChart } from './charts.tsx';
import './report.css';

type Props = {
  readonly ruleSet: RuleSet;
  readonly cast: Cast;
  /** As the player on the left counts it. */
  readonly tally: Tally;
  /** The latest rounds; a long game need not give them all. */
  readonly rounds: readonly Round[];
  readonly moveCounts: BySeat<MoveCounts>;
  /** Left out where nobody looked for any. */
  readonly tells?: readonly string[] | undefined;
};

export function Report(props: Props): JSX.Element {
  const { cast, tally, rounds, tells } = props;
  const text = useRef<HTMLTextAreaElement>(null);
  const [feedback, copy, failed] = useCopy();
  return (
    <section id={REPORT_ID} class="panel stack report" tabIndex={-1} aria-label="Report">
      <h2>{cast.you === null ? `Report for ${isolate(cast.names[0])}` : 'Your report'}</h2>
      <dl class="figures">
        {figuresOf(tally).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt> <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {rounds.length > 0 && (
        <>
          <RoundsChart rounds={rounds} total={roundsIn(tally)} cast={cast} />
          <MovesChart {...props} />
        </>
      )}
      {tells && <Tells tells={tells} />}
      <button class="button" onClick={() => copy(text.current)}>
        Copy as text
      </button>
      <p class="label" aria-live="polite">
        {feedback}
      </p>
      <textarea
        ref={text}
        class={failed ? 'input' : 'spoken-only'}
        aria-label="The report as text"
        tabIndex={failed ? 0 : -1}
        rows={8}
        readOnly
        value={asText(props)}
      />
    </section>
  );
}

function figuresOf(tally: Tally): (readonly [label: string, value: string | number])[] {
  return [
    ['Games played', roundsIn(tally)],
    ['Won', tally.wins],
    ['Lost', tally.losses],
    ['Tied', tally.ties],
    ['Win rate', formatPercent(winRate(tally))],
  ];
}

function asText({ ruleSet, cast, tally, moveCounts, tells = [] }: Props): string {
  const sides = cornersFor(cast.you).map(({ seat }) => ({
    name: isolate(cast.names[seat]),
    moves: ruleSet.moves.map(({ id, name }) => `${name} ${moveCounts[seat][id] ?? 0}`),
  }));
  return [
    `${ruleSet.name}: ${sides.map(({ name }) => name).join(' vs ')}`,
    ...figuresOf(tally).map(([label, value]) => `${label}: ${value}`),
    ...sides.map(({ name, moves }) => `${name}: ${moves.join(', ')}`),
    ...tells,
  ].join('\n');
}

function Tells({ tells }: { readonly tells: readonly string[] }): JSX.Element {
  return (
    <div class="field">
      <h3>Your tells</h3>
      {tells.length === 0 && (
        <p class="quiet">None: nothing in your play stands out from chance.</p>
      )}
      <ul class="tells">
        {tells.map((tell) => (
          <li key={tell}>{tell}</li>
        ))}
      </ul>
    </div>
  );
}
