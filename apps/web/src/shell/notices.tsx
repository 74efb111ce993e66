import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { hello, status } from '../device/server.ts';
import { forgetful } from '../device/shelves.ts';
import { useLasting } from '../ui/use-lasting.ts';
import './notices.css';

const NOTICE_MS = 6000;
/** A connection that comes back sooner than this is not worth a word. */
const BLIP_MS = 600;

const notice = signal<{ readonly text: string; readonly spokenOnly: boolean } | null>(null);

/** `spokenOnly` is for news that the screen already shows in its own way. */
export function notify(text: string, { spokenOnly = false } = {}): void {
  const shown = { text, spokenOnly };
  notice.value = shown;
  setTimeout(() => notice.value === shown && (notice.value = null), NOTICE_MS);
}

export function Notices(): JSX.Element {
  return (
    <>
      {forgetful.value && (
        <p class="notice-strip" role="alert">
          This browser lets nothing be saved. Keep this page open, or you will lose your seat.
        </p>
      )}
      {notice.value && (
        <p class={notice.value.spokenOnly ? 'spoken-only' : 'notice'} role="alert">
          {notice.value.text}
        </p>
      )}
    </>
  );
}

/** For the screens that need the server. */
export function ConnectionStatus(): JSX.Element | null {
  const current = status.value;
  const down = current.is !== 'online' && current.is !== 'connecting';
  if (!useLasting(down, BLIP_MS)) return null;
  const lost = hello.value
    ? 'Connection lost. Reconnecting…'
    : 'This needs the server. Still trying…';
  return (
    <p class="notice connection-status" role="alert">
      {'message' in current ? current.message : lost}
    </p>
  );
}
