import type { MatchView } from '@moropinzee/game';
import { getRuleSet, type BySeat, type Seat } from '@moropinzee/rules';
import type { JSX } from 'preact';
import { Card } from './card.tsx';
import { cornersFor } from './corners.ts';
import { hasLanded, type Reveal } from './reveal.ts';
import { describeRound, describeStanding, type Cast } from './sentences.ts';
import './stage.css';

/** A seat's side of the present round. */
export type Hand = {
  readonly picked: boolean;
  /** In place of "Thinking" or "Ready". */
  readonly caption?: string | undefined;
  readonly seal?: string | undefined;
};

type Props = {
  readonly reveal: Reveal<MatchView>;
  readonly cast: Cast;
  readonly hands: BySeat<Hand>;
  /** Whether somebody at this device has picked, which clears the last round away. */
  readonly committed: boolean;
  readonly reminder: string | null;
};

export function Stage({ reveal, cast, hands, committed, reminder }: Props): JSX.Element {
  const { beat, shown, latest } = reveal;
  const ruleSet = getRuleSet(latest.rules);
  const landed = hasLanded(beat);
  const round = beat === 'chant' ? shown.last : latest.last;
  const faceUp = round !== null && beat !== 'chant' && !(beat === 'rest' && committed);

  function captionFor(seat: Seat): string {
    if (!landed || shown.endedBy) return '';
    const { picked, caption } = hands[seat];
    if (seat === cast.you) return caption ?? (picked ? 'Locked in' : 'Your turn');
    return caption ?? (picked ? 'Ready' : 'Thinking…');
  }

  function outcomeFor(seat: Seat): 'won' | 'lost' | null {
    const winner = shown.endedBy ? shown.winner : (round?.winner ?? null);
    if (!landed || !faceUp || winner === null) return null;
    return winner === seat ? 'won' : 'lost';
  }

  return (
    <div class="stage-space">
      <div class={`stage ${beat}`}>
        {cornersFor(cast.you).map(({ seat, side }) => (
          <Card
            key={side}
            ruleSet={ruleSet}
            side={side}
            owner={cast.names[seat]}
            move={round?.moves[seat]}
            faceUp={faceUp}
            outcome={outcomeFor(seat)}
            picked={landed ? hands[seat].picked : true}
            reminder={landed && seat === cast.you ? reminder : null}
            seal={hands[seat].seal}
            caption={captionFor(seat)}
          />
        ))}
        <span class="versus" aria-hidden="true">
          VS
        </span>
      </div>
    </div>
  );
}

/** The round's sentence, seen and spoken. It carries the round number, so no two are the same. */
export function Verdict({ reveal, cast }: Pick<Props, 'reveal' | 'cast'>): JSX.Element {
  const { beat, shown } = reveal;
  const { last, endedBy } = shown;
  const endedInRound = endedBy === null || endedBy === 'score';
  return (
    <div class={`verdict ${beat}`}>
      <p role="status">
        {last && endedInRound && (
          <>
            <span class="spoken-only">{`Round ${last.round}: `}</span>
            <strong key={last.round}>
              {describeRound(shown.rules, last, cast)}
              <span class="spoken-only">. </span>
            </strong>
          </>
        )}
        {(last || endedBy) && <span class="standing">{describeStanding(shown, cast)}</span>}
      </p>
      <p class="chant-words" aria-hidden="true">
        {!hasLanded(beat) &&
          getRuleSet(shown.rules).chant.map((word, index) => (
            <span key={word} style={{ '--word': index }}>
              {word}!
            </span>
          ))}
      </p>
    </div>
  );
}
