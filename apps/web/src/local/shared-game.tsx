import { viewMatch } from '@moropinzee/game';
import { findMove, getRuleSet, type Cast } from '@moropinzee/rules';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { chosenSettings } from '../device/preferences.ts';
import { loadSlot, saveSlot } from '../device/slots.ts';
import { TopBar } from '../shell/top-bar.tsx';
import { useTitle } from '../shell/use-title.ts';
import { Table } from '../table/table.tsx';
import { useReveal } from '../table/use-reveal.ts';
import { useLasting } from '../ui/use-lasting.ts';
import { AfterSitting, FinishButton, SittingRingside } from './sitting-parts.tsx';
import { fromSaved, playRound, startSitting, toSaved, type Sitting } from './sitting.ts';

/** Player 1's next pick brings the cover down, so it must wait for the reveal. */
const REVEAL_MS = 1000;

const CAST: Cast = { names: ['Player 1', 'Player 2'], you: null };

type State = {
  readonly sitting: Sitting;
  /** Player 1's move, while Player 2 has yet to pick. */
  readonly firstPick: string | null;
  readonly covered: boolean;
};

/** Two people on one device: Player 1 picks, the table is covered, Player 2 picks. */
export function SharedGame(): JSX.Element {
  const [{ sitting, firstPick, covered }, setState] = useState(restore);
  const { match, matchNumber } = sitting;
  const reveal = useReveal(String(matchNumber), match.last?.round ?? 0, {
    ...viewMatch(match, null),
    sitting,
  });
  const setSitting = (changed: Sitting): void =>
    setState({ sitting: changed, firstPick: null, covered: false });
  const second = firstPick !== null;
  const revealSeen = useLasting(!second, REVEAL_MS);
  const paused = !second && match.last !== null && !revealSeen;
  useTitle('Two on this device');
  useLayoutEffect(
    () => saveSlot('together', { ...toSaved(sitting), firstPick }),
    [sitting, firstPick],
  );

  function pick(move: string): void {
    if (second) setSitting(playRound(sitting, [firstPick, move]));
    else setState({ sitting, firstPick: move, covered: true });
  }

  if (covered) return <Cover onLift={() => setState({ sitting, firstPick, covered: false })} />;
  return (
    <>
      <TopBar ruleSet={getRuleSet(match.rules)} />
      <Table
        reveal={reveal}
        cast={CAST}
        notes={['', '']}
        hands={[
          { picked: second, caption: second ? 'Ready' : 'Your turn' },
          { picked: false, caption: second ? 'Your turn' : 'Look away' },
        ]}
        picker={{ pick: null, paused, secret: true, midRound: second, onPick: pick }}
        strip={
          !reveal.shown.endedBy && (
            <>
              <p class="turn-call" aria-live="polite">
                {CAST.names[second ? 1 : 0]}, pick!
              </p>
              <FinishButton sitting={sitting} onChange={setSitting} />
            </>
          )
        }
        dock={<AfterSitting sitting={sitting} onChange={setSitting} />}
      >
        <SittingRingside sitting={reveal.shown.sitting} cast={CAST} />
      </Table>
    </>
  );
}

function Cover({ onLift }: { readonly onLift: () => void }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus(), []);
  return (
    <main class="cover">
      <div class="poster">
        <h1 id="pass">Pass it to Player 2</h1>
        <p>Player 1 has picked. No peeking!</p>
        <button ref={button} class="button big gold" aria-describedby="pass" onClick={onLift}>
          I’m Player 2
        </button>
      </div>
    </main>
  );
}

function restore(): State {
  const saved = loadSlot('together');
  const sitting = saved && fromSaved(saved);
  if (!sitting)
    return { sitting: startSitting(chosenSettings.value), firstPick: null, covered: false };

  const firstPick =
    findMove(getRuleSet(sitting.match.rules), String(saved['firstPick']))?.id ?? null;
  return { sitting, firstPick, covered: firstPick !== null };
}
