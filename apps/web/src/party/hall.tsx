import { latestBout } from '@moropinzee/game';
import type { PartyPresence, PartyView } from '@moropinzee/protocol';
import { getRuleSet } from '@moropinzee/rules';
import type { JSX } from 'preact';
import { CheerBar } from '../cheering/cheer-bar.tsx';
import { Cheers } from '../cheering/cheers.tsx';
import { playerName } from '../device/preferences.ts';
import { shareLink } from '../device/server.ts';
import { command } from '../shell/command.ts';
import { TopBar } from '../shell/top-bar.tsx';
import { useTitle } from '../shell/use-title.ts';
import { SecondsLeft } from '../ui/countdown.tsx';
import { Invitation, LocalhostNote } from '../ui/invitation.tsx';
import { LinkField } from '../ui/link-field.tsx';
import type { Watch } from './bout.tsx';
import { Champion } from './champion.tsx';
import { formatOf } from './formats/index.ts';
import { FormatChoice, LobbySettings } from './lobby-settings.tsx';
import { PartyMenu, PauseButton } from './menu.tsx';
import { People, present } from './people.tsx';
import { describeParty } from './wording.ts';
import { describeYourPlace } from './your-place.ts';

type Props = {
  readonly view: PartyView;
  readonly presence: PartyPresence | null;
  /** The invite code, where this visitor knows it. */
  readonly code: string | null;
  readonly onWatch: Watch;
};

/** Where people are when they are not at a table: the lobby, then the bracket or the queue. */
export function Hall({ view, presence, code, onWatch }: Props): JSX.Element {
  const { phase, hosting } = view;
  const { Standings } = formatOf(view);
  const startsAt = view.you === null ? undefined : latestBout(view, view.you)?.startsAt;
  const place = describeYourPlace(view);
  useTitle('Party', startsAt === undefined ? null : 'Your match is starting');

  const invitation = view.code && (
    <Invitation
      title="Invite everyone"
      page="p"
      code={view.code}
      message={`Join my ${getRuleSet(view.rules).name} party!`}
    />
  );
  return (
    <>
      <TopBar ruleSet={getRuleSet(view.rules)}>
        <PartyMenu view={view} />
      </TopBar>
      <main class="hall">
        <div class="stack">
          <h1 class="quiet">{describeParty(view)}</h1>
          {phase === 'over' && <Champion view={view} />}
          <p class="hall-call">
            <span role="status">{place}</span>
            {startsAt !== undefined && (
              <b role="timer">
                <SecondsLeft deadline={startsAt} />
              </b>
            )}
          </p>
          <HostNews view={view} presence={presence} />
          {phase === 'lobby' && hosting && invitation}
          {phase === 'lobby' && hosting && <FormatChoice view={view} />}
          <Actions view={view} code={code} />
          {phase === 'lobby' && <People view={view} presence={presence} />}
          <Standings view={view} onWatch={onWatch} />
        </div>
        <div class="stack">
          {phase === 'lobby' && hosting ? (
            <LobbySettings view={view} />
          ) : (
            <CheerBar audience={{ party: view.id }} />
          )}
          <section class="panel stack" aria-label="Big screen">
            <LinkField label="Watch link" url={shareLink(`w/${view.id}`)} />
            <p class="quiet">
              For a TV or a screen share; it never shows a pick early.{' '}
              <a href={`w/${view.id}`} target="_blank">
                Open the big screen
              </a>
            </p>
            {hosting && <LocalhostNote />}
          </section>
          {!(phase === 'lobby' && hosting) && invitation}
        </div>
      </main>
      <Cheers party={view.id} />
    </>
  );
}

function Actions({ view, code }: Pick<Props, 'view' | 'code'>): JSX.Element {
  const { id, edition, phase, hosting, you } = view;
  const resting = view.people.some((person) => person.id === you && person.status === 'resting');
  const mayJoin = code !== null && !view.removed && (you === null || resting);
  return (
    <div class="row hall-actions">
      {hosting && phase === 'lobby' && (
        <button
          class="button primary"
          aria-disabled={present(view).length < 2}
          onClick={() => command('party:start', { party: id, edition })}
        >
          Start
        </button>
      )}
      {hosting && phase === 'playing' && <PauseButton view={view} />}
      {hosting && phase === 'over' && (
        <button
          class="button primary"
          onClick={() => command('party:again', { party: id, edition })}
        >
          Again
        </button>
      )}
      {mayJoin && (
        <button
          class="button gold"
          onClick={() => command('party:join', { code, name: playerName.value })}
        >
          {resting ? 'Rejoin the queue' : joinLabel(view)}
        </button>
      )}
    </div>
  );
}

function joinLabel(view: PartyView): string {
  if (view.phase === 'playing') return formatOf(view).joinLate;
  return view.phase === 'lobby' ? 'I’m playing too' : 'Play in the next one';
}

function HostNews({ view, presence }: Pick<Props, 'view' | 'presence'>): JSX.Element | null {
  if (view.hosting && view.standIn)
    return <p class="quiet">The host is away, so the controls are yours.</p>;
  if (view.hosting || !presence?.hostPassesAt) return null;
  return (
    <p class="quiet">
      The host is away. The controls pass on in <SecondsLeft deadline={presence.hostPassesAt} /> s.
    </p>
  );
}
