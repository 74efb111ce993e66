import { describeReach } from '@moropinzee/client';
import type { JSX } from 'preact';
import { shareLink } from '../device/server.ts';
import { Qr } from '../ui/qr.tsx';

/** How to join, large enough to scan from across a room. */
export function JoinSign({ code }: { readonly code: string }): JSX.Element {
  const home = shareLink('');
  const reach = describeReach(home);
  return (
    <section class="panel join-sign" aria-label="How to join">
      <div class="qr">
        <Qr url={shareLink(`p/${code}`)} />
      </div>
      <p>
        Scan, or go to <b translate={false}>{home.replace(/^https?:\/\/|\/$/g, '')}</b>
        {reach && <small>{reach}</small>}
        <span class="invite-code" translate={false}>
          {code}
        </span>
      </p>
    </section>
  );
}
