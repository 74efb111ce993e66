import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Stored } from '../device/storage.ts';

type Saved = Record<string, unknown>;

/** How a game is kept on the device. */
export type Keeping<Game> = {
  readonly place: Stored<Saved>;
  /** Starts a game if there is none that it can read. */
  readonly open: (saved: Saved | null) => Game;
  readonly save: (game: Game) => Saved;
  /** What the player's coming to this screen does to the game. */
  readonly arrive: (game: Game) => Game;
};

export type Change<Game> = (change: (game: Game) => Game) => void;

/**
 * A game that every tab shares. A tab follows what the others save. If it has missed something, a
 * tap only brings it up to date, since the tap was an answer to a screen that was no longer true.
 */
export function useKept<Game>({ place, open, save, arrive }: Keeping<Game>): [Game, Change<Game>] {
  const [, redraw] = useState<Game>();
  const kept = useMemo(() => {
    const game = arrive(open(place.load()));
    place.save(save(game));
    return { game, text: JSON.stringify(place.load()) };
  }, []);

  function show(game: Game): void {
    kept.game = game;
    kept.text = JSON.stringify(place.load());
    redraw(game);
  }

  /** True if there was something to catch up with. */
  function catchUp(): boolean {
    const saved = place.load();
    const behind = JSON.stringify(saved) !== kept.text;
    if (behind) show(open(saved));
    return behind;
  }

  function change(changed: (game: Game) => Game): void {
    if (catchUp()) return;
    const game = changed(kept.game);
    place.save(save(game));
    show(game);
  }

  useOtherTabs(catchUp);
  return [kept.game, change];
}

/** Calls back whenever another tab may have saved something. A tab that was frozen hears nothing. */
export function useOtherTabs(look: () => void): void {
  useLayoutEffect(() => {
    addEventListener('storage', look);
    document.addEventListener('visibilitychange', look);
    return () => {
      removeEventListener('storage', look);
      document.removeEventListener('visibilitychange', look);
    };
  }, [look]);
}
