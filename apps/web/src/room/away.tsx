import type { RoomView } from '@moropinzee/protocol';
import { otherSeat, type Seat } from '@moropinzee/rules';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { forget } from '../device/recents.ts';
import { PlayButtons } from '../entrance/play-buttons.tsx';
import { command } from '../shell/command.ts';
import { redirect } from '../shell/router.ts';
import { Dialog } from '../ui/dialog.tsx';
import { isolate } from '../ui/wording.ts';

export const FREEING =
  'Freeing the seat voids the match, and gives you a new invite for someone else.';

type Props = { readonly view: RoomView; readonly you: Seat };

/** What a player can do about an opponent who has walked away. Nothing happens by itself. */
export function AwayStrip({ view, you }: Props): JSX.Element {
  const name = isolate(view.seats[otherSeat(you)]?.name ?? '');
  return (
    <>
      <p class="one-line">{name} is away.</p>
      {view.kind === 'quick' ? (
        // A search made from a match under way would only lead back to it.
        <button class="button small primary" onClick={() => leaveRoom(view, 'quick')}>
          New opponent
        </button>
      ) : (
        <Options view={view} name={name} />
      )}
    </>
  );
}

/** Gives up the seat, and then goes to another page. */
export function leaveRoom({ id, match }: RoomView, path: string): void {
  command('room:leave', { room: id, match }, () => {
    forget(id);
    redirect(path);
  });
}

function Options({ view, name }: { readonly view: RoomView; readonly name: string }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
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
          {view.host === view.you ? (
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
