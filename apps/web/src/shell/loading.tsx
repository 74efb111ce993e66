import type { JSX } from 'preact';
import { TopBar } from './top-bar.tsx';

export function Loading(): JSX.Element {
  return (
    <>
      <TopBar />
      <main class="poster">
        <h1 class="loading">One moment…</h1>
      </main>
    </>
  );
}
