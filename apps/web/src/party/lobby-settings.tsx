import { describeLength, FORMAT_NAMES, PARTY_FORMATS } from '@moropinzee/game';
import type { PartyView, Payloads } from '@moropinzee/protocol';
import type { JSX } from 'preact';
import { command } from '../shell/command.ts';
import { Choice } from '../ui/choice.tsx';
import { RulesChoice } from '../ui/settings-fields.tsx';

type Props = { readonly view: PartyView };

const FORMATS = PARTY_FORMATS.map((id) => [id, FORMAT_NAMES[id]] as const);
const LENGTHS = [1, 2, 3, 4].map((firstTo) => [firstTo, describeLength(firstTo)] as const);
const TIMER_SECONDS = [15, 30, 60];

function change({ id, edition }: PartyView, changes: Partial<Payloads['party:settings']>): void {
  command('party:settings', { ...changes, party: id, edition });
}

export function FormatChoice({ view }: Props): JSX.Element {
  return (
    <Choice
      label="Format"
      bare
      options={FORMATS}
      value={view.format}
      onChange={(format) => change(view, { format })}
    />
  );
}

export function TimerChoice({ view }: Props): JSX.Element {
  const { timerSeconds: now } = view;
  const offered = [...new Set([...TIMER_SECONDS, ...(now ? [now] : [])])].toSorted((a, b) => a - b);
  return (
    <Choice
      label="Round timer"
      options={[[null, 'Off'], ...offered.map((seconds) => [seconds, `${seconds} s`] as const)]}
      value={now}
      onChange={(timerSeconds) => change(view, { timerSeconds })}
    />
  );
}

export function LobbySettings({ view }: Props): JSX.Element {
  return (
    <div class="panel stack">
      <RulesChoice value={view.rules} onChange={(rules) => change(view, { rules })} />
      <Choice
        label="Length of a match"
        options={LENGTHS}
        value={view.firstTo}
        onChange={(firstTo) => change(view, { firstTo })}
      />
      <TimerChoice view={view} />
    </div>
  );
}
