import { effect, signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { hello } from './server.ts';
import { forgetful } from './shelves.ts';
import { isText, stored } from './storage.ts';

const BUILD = document.querySelector<HTMLMetaElement>('meta[name="build"]')?.content ?? '';

/** How many things are going on that a reload would cut short. */
const holds = signal(0);
const partMissing = signal(false);
const lastReason = stored('reloaded', isText);

/** Puts off a reload for as long as `busy` is true. */
export function useHoldReload(busy: boolean): void {
  useLayoutEffect(() => {
    if (!busy) return undefined;
    holds.value += 1;
    return () => void (holds.value -= 1);
  }, [busy]);
}

/** A part of the page could not be fetched from a server that answers: a new build replaced it. */
export function reportMissingPart(): void {
  fetch('healthz').then(
    ({ ok }) => (partMissing.value ||= ok),
    () => {},
  );
}

/** Has the service worker keep this build. Where there can be none, the game is only online. */
export function keepForOffline(): void {
  const register = async (): Promise<unknown> => navigator.serviceWorker.register('sw.js');
  if (import.meta.env.PROD) register().catch(() => {});
}

export function reloadWhenOutdated(): void {
  effect(() => {
    const serverBuild = hello.value?.build || BUILD;
    const outdated = serverBuild !== BUILD || partMissing.value;
    // A token that is only in memory would not survive, and the seat would go with it.
    if (!outdated || holds.value > 0 || forgetful.value) return;

    // A page that a reload has just brought never reloads for the same reason, so it cannot loop.
    const reason = `${BUILD} ${serverBuild}`;
    if (wasReloaded() && lastReason.load() === reason) return;
    lastReason.save(reason);
    location.reload();
  });
}

function wasReloaded(): boolean {
  const [entry] = performance.getEntriesByType('navigation');
  return entry instanceof PerformanceNavigationTiming && entry.type === 'reload';
}
