import type { BoutView, PartyView } from '@moropinzee/protocol';
import type { ComponentType } from 'preact';
import type { Watch } from '../bout.tsx';

export type StandingsProps = { readonly view: PartyView; readonly onWatch?: Watch };

export type BoardProps = {
  readonly view: PartyView;
  /** The matches under way need the whole screen. */
  readonly crowded: boolean;
};

/** How one format of party is shown. Its components draw nothing in the lobby. */
export type Format = {
  /** Where everyone stands, in the hall. */
  readonly Standings: ComponentType<StandingsProps>;
  /** The same on the big screen, beside the matches. */
  readonly Board: ComponentType<BoardProps>;
  /** The board in words, if it is a picture. */
  readonly Caption?: ComponentType<StandingsProps>;
  /** Under the champion's name. */
  readonly Feat?: ComponentType<StandingsProps>;

  /** Whether the big screen holds back a winner's next match while their last is on show. */
  readonly dwellsOnResults: boolean;
  /** The button for someone who is not in this edition, once it has started. */
  readonly joinLate: string;
  /** The button that leads from a table to the hall. */
  readonly back: string;
  /** How the host cuts an edition short. */
  readonly stop: {
    readonly command: 'party:end' | 'party:again';
    readonly label: string;
    readonly warning: string;
  };

  /** For a player who is still in, and whose next match has not been called. */
  readonly describeWait: (view: PartyView, you: string) => string;
  /** The part of the contest that is being played in a room. */
  readonly stageOf?: (view: PartyView, room: string) => string | undefined;
  /** The bout that crowns the champion. */
  readonly finalOf?: (view: PartyView) => BoutView | undefined;
};
