import type { JSX } from 'preact';

export function Stake({ stake }: { readonly stake: string | null }): JSX.Element | null {
  if (stake === null) return null;
  return (
    <p class="stake" title={stake}>
      At stake: <bdi>{stake}</bdi>
    </p>
  );
}
