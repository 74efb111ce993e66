import type { MatchView } from '@moropinzee/game';
import { getRuleSet, type BySeat, type Cast, type Seat } from '@moropinzee/rules';
import type { JSX } from 'preact';
import { isolate } from '../ui/wording.ts';
import { Card } from './card.tsx';
import { cornersFor } from './corners.ts';
import './stage.css';
import { hasLanded, type Reveal } from './use-reveal.ts';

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
  // A match that ended some other way was not decided by the last round's cards.
  const cleared = beat === 'rest' && (committed || (shown.endedBy ?? 'score') !== 'score');
  const faceUp = round !== null && beat !== 'chant' && !cleared;

  function captionFor(seat: Seat): string {
    if (!landed || shown.endedBy) return '';
    const { picked, caption } = hands[seat];
    if (seat === cast.you) return caption ?? (picked ? 'Locked in' : 'Your turn');
    return caption ?? (picked ? 'Ready' : 'Thinking…');
  }

  function outcomeFor(seat: Seat): 'won' | 'lost' | null {
    const winner = round?.winner ?? null;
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
            owner={isolate(cast.names[seat])}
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
