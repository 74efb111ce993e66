import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { server } from '../device/server.ts';

/** Whole seconds until a time on the server's clock. Worked out afresh, as timers can be throttled. */
export function useSecondsLeft(deadline: number): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 250);
    return () => clearInterval(timer);
  }, []);
  return Math.max(0, Math.ceil((deadline - server().now()) / 1000));
}

export function SecondsLeft({ deadline }: { readonly deadline: number }): JSX.Element {
  return <>{useSecondsLeft(deadline)}</>;
}
