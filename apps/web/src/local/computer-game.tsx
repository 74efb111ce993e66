import { viewMatch } from '@moropinzee/game';
import { getRuleSet, type Cast, type RuleSet } from '@moropinzee/rules';
import type { ComponentChildren, JSX } from 'preact';
import { chosenSettings, playerName } from '../device/preferences.ts';
import { TopBar } from '../shell/top-bar.tsx';
import { useTitle } from '../shell/use-title.ts';
import { Table } from '../table/table.tsx';
import { describeTally } from '../table/tally.ts';
import { hasLanded, useReveal } from '../table/use-reveal.ts';
import { Choice } from '../ui/choice.tsx';
import { commitmentOf } from './commitment.ts';
import { FairPlay } from './fair-play.tsx';
import { learnerCode, OPPONENTS, type Opponent } from './opponents.ts';
import { AfterSitting, FinishButton, SittingRingside } from './sitting-parts.tsx';
import { positionsIn, type Sitting } from './sitting.ts';
import { chosenOpponent, useComputer, type ComputerState } from './use-computer.ts';

const CHOICES = (['random', 'learner'] as const).map((id) => [id, OPPONENTS[id]] as const);

/** A practice game is open-ended, on the rules of the room that is waiting. */
type Props =
  | { readonly slot: 'computer' }
  | { readonly slot: 'practice'; readonly rules: string; readonly lead: ComponentChildren };

export function ComputerGame(props: Props): JSX.Element {
  const practice = props.slot === 'practice' ? props : null;
  const settings = practice ? { rules: practice.rules, firstTo: null } : chosenSettings.value;
  const { state, play, setSitting, reseal } = useComputer(props.slot, settings);
  const { match, matchNumber } = state.sitting;
  const ruleSet = getRuleSet(match.rules);
  const reveal = useReveal(String(matchNumber), match.last?.round ?? 0, {
    ...viewMatch(match, 0),
    state,
  });
  const { sitting, sealed, opened } = reveal.shown.state;
  const opponent = chosenOpponent.value;
  const cast: Cast = { names: [playerName.value, OPPONENTS[opponent]], you: 0 };

  function choose(chosen: Opponent): void {
    chosenOpponent.value = chosen;
    reseal();
  }

  const seal = sealed ? commitmentOf(sealed).slice(0, 8) : undefined;
  return (
    <>
      {!practice && <Title />}
      <TopBar ruleSet={ruleSet} lead={practice?.lead} />
      <Table
        reveal={reveal}
        cast={cast}
        notes={['you', 'computer']}
        hands={[
          { picked: false },
          { picked: sealed !== null, seal, caption: seal && `Sealed ${seal.slice(0, 4)}` },
        ]}
        picker={{ pick: null, paused: state.sealed === null, secret: false, onPick: play }}
        strip={
          !sitting.match.ending && (
            <>
              <Choice label="Opponent" bare options={CHOICES} value={opponent} onChange={choose} />
              <FinishButton sitting={state.sitting} onChange={setSitting} />
            </>
          )
        }
        greeting="I have picked. Your turn!"
        remark={<Remark state={reveal.shown.state} quiet={!hasLanded(reveal.beat)} />}
        dock={<AfterSitting sitting={sitting} onChange={setSitting} />}
      >
        <SittingRingside sitting={sitting} cast={cast} tells={tellsIn(ruleSet, sitting)} />
        <FairPlay ruleSet={ruleSet} sealed={sealed} opened={opened} />
      </Table>
    </>
  );
}

function Title(): null {
  useTitle('Against the computer');
  return null;
}

/** The running tally, and what the Learner has to say for itself. */
function Remark({
  state,
  quiet,
}: {
  readonly state: ComputerState;
  readonly quiet: boolean;
}): JSX.Element {
  const learning = chosenOpponent.value === 'learner';
  const greeting = 'I learn your habits as we play.';
  return (
    <div class={learning ? 'remark learning' : 'remark'}>
      {learning ? (
        <p class="bubble">{quiet ? '…' : (state.opened?.reason ?? greeting)}</p>
      ) : (
        <p class="quiet">{describeTally(state.sitting.tally)}</p>
      )}
    </div>
  );
}

function tellsIn(ruleSet: RuleSet, { match, rounds }: Sitting): string[] | undefined {
  if (!match.ending) return undefined;
  return learnerCode.value?.findTells(ruleSet, positionsIn(rounds)).map(({ sentence }) => sentence);
}
