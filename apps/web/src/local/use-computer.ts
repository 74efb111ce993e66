import type { MatchSettings } from '@moropinzee/game';
import { findMove, getRuleSet } from '@moropinzee/rules';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { remembered } from '../device/preferences.ts';
import { loadSlot, saveSlot, type Slot } from '../device/slots.ts';
import { isRecord, isText, stored } from '../device/storage.ts';
import { reportMissingPart } from '../device/upgrade.ts';
import { notify } from '../shell/notices.tsx';
import type { Sealed } from './commitment.ts';
import { fetchLearner, isOpponent, learnerCode, learnerSealer, randomSealer } from './opponents.ts';
import { fromSaved, playRound, startSitting, toSaved, type Sitting } from './sitting.ts';

export const chosenOpponent = remembered(stored('opponent', isOpponent), 'random');

export type ComputerState = {
  readonly sitting: Sitting;
  /** The move for the coming round. It is saved, so a refresh cannot draw a new one. */
  readonly sealed: Sealed | null;
  /** The move of the round just played. */
  readonly opened: Sealed | null;
};

export type Computer = {
  readonly state: ComputerState;
  readonly play: (move: string) => void;
  readonly setSitting: (sitting: Sitting) => void;
  readonly reseal: () => void;
};

/** The game in a slot, or a new one on these settings. */
export function useComputer(slot: Slot, settings: MatchSettings): Computer {
  const [state, setState] = useState(() => restore(slot) ?? fresh(settings));
  const { sitting, sealed } = state;
  const ruleSet = getRuleSet(sitting.match.rules);
  const opponent = chosenOpponent.value;
  const code = learnerCode.value;
  const sealer = useMemo(
    () => (opponent === 'random' ? randomSealer(ruleSet) : code && learnerSealer(ruleSet, code)),
    [opponent, code, ruleSet],
  );

  useLayoutEffect(() => {
    if (opponent === 'learner') fetchLearner().catch(fallBackToRandom);
  }, [opponent]);

  useLayoutEffect(() => {
    saveSlot(slot, { ...toSaved(sitting), sealed, opened: state.opened });
    if (sealed || !sealer) return undefined;
    let current = true;
    void sealer(sitting.rounds).then((next) => current && setState({ ...state, sealed: next }));
    return () => void (current = false);
  }, [state, sealer]);

  return {
    state,
    play(move) {
      if (!sealed) return;
      const played = playRound(sitting, [move, sealed.move]);
      setState({ sitting: played, opened: sealed, sealed: null });
    },
    setSitting: (changed) => setState({ ...state, sitting: changed }),
    reseal: () => setState({ ...state, sealed: null }),
  };
}

function fresh(settings: MatchSettings): ComputerState {
  return { sitting: startSitting(settings), sealed: null, opened: null };
}

function restore(slot: Slot): ComputerState | null {
  const saved = loadSlot(slot);
  const sitting = saved && fromSaved(saved);
  if (!sitting) return null;

  const readSealed = (value: unknown): Sealed | null => {
    if (!isRecord(value)) return null;
    const { salt, reason } = value;
    const move = findMove(getRuleSet(sitting.match.rules), String(value['move']));
    return move && isText(salt)
      ? { move: move.id, salt, reason: isText(reason) ? reason : null }
      : null;
  };
  return { sitting, sealed: readSealed(saved['sealed']), opened: readSealed(saved['opened']) };
}

function fallBackToRandom(): void {
  chosenOpponent.value = 'random';
  notify('The Learner could not be fetched, so you are playing Random.');
  reportMissingPart();
}
