import {
  actingHost,
  liveBouts,
  passControls,
  replaceRooms,
  rightfulHost,
  type Party,
} from '@moropinzee/game';
import type { PartyPresence } from '@moropinzee/protocol';
import { DocumentError } from '../documents/document-error.ts';
import type { Attendance } from '../live/roll.ts';
import type { Attendant, Post } from '../live/subject.ts';
import type { Services } from '../services.ts';
import { StoreError } from '../store/store.ts';
import { changeParty } from './changes.ts';

/** How often it looks for lost rooms, and tries again whatever an outage kept it from doing. */
const ROUNDS_MS = 5000;

/**
 * Keeps a party from stalling while anyone has it open on this node: it passes on the controls of
 * a host who has gone, and replaces a room that is lost. It writes only when it finds one of these.
 */
export class Steward implements Attendant<Party> {
  readonly #services: Services;
  readonly #post: Post<Party>;
  readonly #rounds = setInterval(() => this.#makeRounds(), ROUNDS_MS);
  #absence: { readonly host: string; readonly until: number } | null = null;
  #alarm: NodeJS.Timeout | undefined;

  constructor(services: Services, post: Post<Party>) {
    this.#services = services;
    this.#post = post;
  }

  notice(party: Party, { players }: Attendance): Pick<PartyPresence, 'hostPassesAt'> {
    clearTimeout(this.#alarm);
    const host = actingHost(party);
    const heir = rightfulHost(party, players);
    if (heir === null || heir === host) {
      this.#absence = null;
      return { hostPassesAt: null };
    }

    // The party's own host, coming back, does not have to wait.
    const waitMs = heir === party.roster.host ? 0 : this.#services.limits.hostAwaySeconds * 1000;
    if (this.#absence?.host !== host || waitMs === 0) {
      this.#absence = { host, until: Date.now() + waitMs };
    }
    const { until } = this.#absence;
    if (Date.now() >= until) this.#attempt(this.#pass(party.id, host, heir));
    else this.#alarm = setTimeout(() => this.#post.attendanceChanged(), until - Date.now());
    return { hostPassesAt: waitMs === 0 ? null : until };
  }

  close(): void {
    clearInterval(this.#rounds);
    clearTimeout(this.#alarm);
  }

  #makeRounds(): void {
    const party = this.#post.state;
    if (this.#absence) this.#post.attendanceChanged();
    if (party) this.#attempt(this.#replaceLostRooms(party));
  }

  /** Every node may try this at once, and the first one decides. */
  async #pass(id: string, from: string, to: string): Promise<void> {
    await changeParty(this.#services, id, (party) =>
      actingHost(party) === from ? passControls(party, to) : party,
    );
  }

  async #replaceLostRooms(party: Party): Promise<void> {
    const ids = liveBouts(party).map(({ room }) => room);
    const rooms = await Promise.all(ids.map((id) => this.#services.rooms.load(id)));
    const lost = ids.filter((_, index) => !rooms[index]?.state);
    if (lost.length === 0) return;
    await changeParty(this.#services, party.id, (now, moment) => replaceRooms(now, lost, moment));
  }

  #attempt(work: Promise<void>): void {
    const { outages, log } = this.#services;
    work.catch((error: unknown) => {
      if (error instanceof StoreError) outages.storeFailed(error);
      else if (!(error instanceof DocumentError)) {
        log.error({ err: error }, 'A party could not be kept going.');
      }
    });
  }
}
