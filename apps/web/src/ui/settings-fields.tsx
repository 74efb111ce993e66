import { describeLength, STAKE_LENGTH, type Settings } from '@moropinzee/game';
import { RULE_SETS } from '@moropinzee/rules';
import type { JSX } from 'preact';
import { Choice } from './choice.tsx';

const GAMES = RULE_SETS.map(({ id, shortName }) => [id, shortName] as const);
const LENGTHS = [1, 2, 3, 4, null].map((firstTo) => [firstTo, describeLength(firstTo)] as const);
const TIMERS = [null, 10, 30, 60].map(
  (seconds) => [seconds, seconds ? `${seconds} s` : 'Off'] as const,
);

type RulesProps = {
  readonly bare?: boolean;
  readonly value: string;
  readonly onChange: (rules: string) => void;
};

export function RulesChoice(props: RulesProps): JSX.Element {
  return <Choice label="Game" options={GAMES} {...props} />;
}

type Props = { readonly settings: Settings; readonly onChange: (settings: Settings) => void };

export function MatchFields({ settings, onChange }: Props): JSX.Element {
  return (
    <>
      <Choice
        label="Length"
        options={LENGTHS}
        value={settings.firstTo}
        onChange={(firstTo) => onChange({ ...settings, firstTo })}
      />
      <Choice
        label="Round timer, with a friend"
        options={TIMERS}
        value={settings.timerSeconds}
        onChange={(timerSeconds) => onChange({ ...settings, timerSeconds })}
      />
      <label class="field">
        <span class="label">Stake, with a friend (up to {STAKE_LENGTH} characters)</span>
        <input
          class="input"
          dir="auto"
          maxLength={STAKE_LENGTH}
          placeholder="Loser makes the coffee"
          value={settings.stake ?? ''}
          onInput={({ currentTarget }) =>
            onChange({ ...settings, stake: currentTarget.value || null })
          }
        />
      </label>
    </>
  );
}
