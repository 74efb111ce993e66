import * as game from '@moropinzee/game';
import {
  DEFAULT_FIRST_TO,
  DEFAULT_ROUNDS,
  DEFAULT_TIMER_SECONDS,
  RUMBLE_TIMER_SECONDS,
} from '@moropinzee/protocol';

const USUAL = {
  firstTo: DEFAULT_FIRST_TO,
  rounds: DEFAULT_ROUNDS,
  stake: null,
  doorClosed: false,
  madeUpNames: false,
};

type Changes = Partial<game.PartySettings>;

export function firstSettings(
  typed: Changes & Pick<game.PartySettings, 'rules' | 'format'>,
): game.PartySettings {
  const { rules, format } = typed;
  const usual = { ...USUAL, rules, format, timerSeconds: usualTimer(format) };
  return game.mergeSettings(usual, changesTo(usual, typed));
}

function usualTimer(format: game.PartyFormat): number {
  return format === 'rumble' ? RUMBLE_TIMER_SECONDS : DEFAULT_TIMER_SECONDS;
}

/** The stake is tidied, and a timer that was left as it came follows the format. */
export function changesTo(current: game.PartySettings, { stake, ...typed }: Changes): Changes {
  const untouched = current.timerSeconds === usualTimer(current.format);
  const { timerSeconds = untouched ? usualTimer(typed.format ?? current.format) : undefined } =
    typed;
  const tidy = stake === undefined ? undefined : game.cleanLine(stake ?? '', game.STAKE_LENGTH);
  return { ...typed, timerSeconds, stake: tidy };
}
