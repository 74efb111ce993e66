import { latestBout } from '@moropinzee/game';
import type { PartyView } from '@moropinzee/protocol';
import { isolate } from '../ui/wording.ts';
import { formatOf } from './formats/index.ts';
import { nameOf } from './wording.ts';

/** Where this person stands, and what happens to them next. */
export function describeYourPlace(view: PartyView): string {
  const { you, phase, hosting } = view;
  if (view.removed) return 'The host removed you. You can still watch.';
  if (phase === 'over')
    return hosting ? 'Another one, with the same people?' : 'The host can start it again.';
  if (view.paused) return 'The party is paused.';
  if (you === null) {
    if (hosting) return phase === 'lobby' ? 'Start when everyone is in.' : 'You are hosting.';
    return 'You are watching.';
  }

  switch (view.people.find(({ id }) => id === you)?.status) {
    case 'watching':
      return 'The draw was made before you came. You are in the next one.';
    case 'resting':
      return 'You missed your match, so you are out of the queue.';
    case 'out':
      return 'You are out. Pick a match to watch.';
    default:
      if (phase === 'lobby')
        return hosting ? 'Start when everyone is in.' : 'You are in! The host will start it.';
      return describeWait(view, you);
  }
}

function describeWait(view: PartyView, you: string): string {
  const bout = latestBout(view, you);
  const opponent = bout?.players.find((player) => player !== you);
  if (bout?.state === 'starting' && opponent)
    return `Get ready: you play ${isolate(nameOf(view, opponent))}.`;
  return formatOf(view).describeWait(view, you);
}
