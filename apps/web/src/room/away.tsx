import type { RoomView } from '@moropinzee/protocol';
import { otherSeat, type Seat } from '@moropinzee/rules';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PlayButtons } from '../entrance/play-buttons.tsx';
import { command } from '../shell/command.ts';
import { Dialog } from '../ui/dialog.tsx';
import { isolate } from '../ui/wording.ts';

/** What a player can do about an opponent who has walked away. Nothing happens by itself. */
export function AwayStrip({
  view,
  you,
}: {
  readonly view: RoomView;
  readonly you: Seat;
}): JSX.Element {
  const [open, setOpen] = useState(false);
  const name = isolate(view.seats[otherSeat(you)]?.name ?? '');
  return (
    <>
      <p class="one-line">{name} is away.</p>
      <button class="button small" onClick={() => setOpen(true)}>
        Options
      </button>
      {open && (
        <Dialog title={`${name} is away`} onClose={() => setOpen(false)}>
          <p>
            {view.deadline === null
              ? 'The match will wait, and so will your pick. You can find it again on the home page.'
              : 'The clock is running. If you pick and they do not, you win the round.'}
          </p>
          {view.host === you ? (
            <>
              <p>{FREEING}</p>
              <button
                class="button primary"
                onClick={() => command('room:free', { room: view.id, match: view.match })}
              >
                Free the seat
              </button>
            </>
          ) : (
            <PlayButtons />
          )}
        </Dialog>
      )}
    </>
  );
}

export const FREEING =
  'Freeing the seat voids the match, and gives you a new invite for someone else.';
