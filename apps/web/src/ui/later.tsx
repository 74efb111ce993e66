import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { reportMissingPart } from '../device/upgrade.ts';

/** Chromium may not call a still page idle until it next draws. */
const IDLE_WAIT_MS = 500;

export type Later<Props> = ((props: Props) => JSX.Element | null) & { fetch(): void };

/** A component whose code is fetched when it is first shown, or earlier by `fetch`. */
export function later<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): Later<Props> {
  const part = signal<ComponentType<Props> | 'failed' | null>(null);
  let fetching: Promise<void> | null = null;

  function fetch(): void {
    fetching ??= load().then(
      (component) => void (part.value = component),
      () => {
        fetching = null;
        part.value = 'failed';
      },
    );
  }

  function Part(props: Props): JSX.Element | null {
    const Component = part.value;
    useEffect(fetch, []);
    if (Component === 'failed') return <Missing />;
    return Component && <Component {...props} />;
  }
  return Object.assign(Part, { fetch });
}

export type Extra<Module> = { readonly value: Module | null; fetch(): void };

/** A part that the game can do without. It is null until it arrives, and says nothing if it fails. */
export function extra<Module>(load: () => Promise<Module>): Extra<Module> {
  const part = signal<Module | null>(null);
  function fetch(): void {
    load().then(
      (module) => void (part.value = module),
      () => {},
    );
  }
  return Object.assign(part, { fetch });
}

export function useExtra<Module>(part: Extra<Module>): Module | null {
  useIdleFetch(part);
  return part.value;
}

/** Fetches parts while the browser has nothing else to do, so that they work offline later. */
export function useIdleFetch(...parts: readonly { fetch(): void }[]): void {
  useEffect(() => {
    const fetchAll = (): void => parts.forEach((part) => part.fetch());
    if ('requestIdleCallback' in window) requestIdleCallback(fetchAll, { timeout: IDLE_WAIT_MS });
    else setTimeout(fetchAll);
  }, []);
}

function Missing(): JSX.Element {
  useEffect(reportMissingPart, []);
  return (
    <p class="row centred" role="alert">
      This part could not be loaded.
      <button class="link" onClick={() => location.reload()}>
        Try again
      </button>
    </p>
  );
}
