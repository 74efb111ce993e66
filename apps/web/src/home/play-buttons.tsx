import { newSecret } from '@moropinzee/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { chosenSettings, playerName } from '../device/preferences.ts';
import { remember } from '../device/recents.ts';
import { server } from '../device/server.ts';
import { clearSlot } from '../local/slots.ts';
import { accepted, LinkStatus } from '../shell/notices.tsx';
import { navigate, whileHere } from '../shell/router.ts';

/** The two ways in. Each starts at once, on the settings chosen at home. */
export function PlayButtons(): JSX.Element {
  const [creating, setCreating] = useState(false);

  async function playFriend(): Promise<void> {
    if (creating) return;
    setCreating(true);
    const here = whileHere();
    const request = { requestId: newSecret(), name: playerName.value, ...chosenSettings.value };
    const reply = await server().send('room:create', request, here);
    setCreating(false);
    if (!accepted(reply) || !here()) return;
    remember({ kind: 'room', id: reply.view.id, code: reply.view.code ?? null });
    navigate(`g/${reply.view.id}`);
  }

  function playComputer(): void {
    clearSlot('computer');
    navigate('computer');
  }

  return (
    <div class="stack">
      <button class="button big primary" aria-busy={creating} onClick={() => void playFriend()}>
        Play a friend
      </button>
      <button class="button big gold" onClick={playComputer}>
        Play the computer
      </button>
      {creating && <LinkStatus />}
    </div>
  );
}
