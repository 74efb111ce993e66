import type { Round } from '@moropinzee/game';
import { getRuleSet, moveName, type Cast } from '@moropinzee/rules';
import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../ui/icon.tsx';
import { Picture } from '../ui/picture.tsx';
import { cornersFor } from './corners.ts';
import './rounds.css';
import { describeRound, nameIn } from './wording.ts';

export type ListedRound = Round & {
  readonly number: number;
  readonly rules: string;
  /** Says that a match ended after this round. */
  readonly ending?: string;
};

type Props = {
  /** Oldest first. */
  readonly rounds: readonly ListedRound[];
  readonly cast: Cast;
  readonly summary: string;
  readonly children?: ComponentChildren;
};

export function Rounds({ rounds, cast, summary, children }: Props): JSX.Element {
  return (
    <section class="panel stack">
      <h2>Rounds</h2>
      <p class="quiet">{rounds.length > 0 ? summary : 'Each round will be listed here.'}</p>
      {rounds.length > 0 && (
        <ol class="rounds" tabIndex={0} aria-label="Rounds, newest first">
          {rounds.toReversed().map((round) => (
            <Row key={round.number} round={round} cast={cast} />
          ))}
        </ol>
      )}
      {children}
    </section>
  );
}

function Row({ round, cast }: { readonly round: ListedRound; readonly cast: Cast }): JSX.Element {
  const ruleSet = getRuleSet(round.rules);
  return (
    <li>
      {round.ending && <b class="match-ending">{round.ending}</b>}
      <span class="round-number">{round.number}</span>
      {cornersFor(cast.you).map(({ seat }) => {
        const move = round.moves[seat];
        if (move === null) return <Icon key={seat} name="clock" />;
        const alt = `${nameIn(cast, seat)}: ${moveName(ruleSet, move)}.`;
        return (
          <Picture
            key={seat}
            move={move}
            alt={alt}
            class={round.winner === seat ? 'token won' : 'token'}
          />
        );
      })}
      <span>{describeRound(round.rules, round, cast)}</span>
    </li>
  );
}
