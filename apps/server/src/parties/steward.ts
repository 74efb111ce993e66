import {
  actingHost,
  liveBouts,
  passControls,
  replaceRooms,
  rightfulHost,
  type Party,
  type PartyView,
} from '@moropinzee/game';
import type { PartyPresence } from '@moropinzee/protocol';
import { DocumentError } from '../documents/document-error.ts';
import type { Audience } from '../live/audience.ts';
import type { Attendance } from '../live/presence.ts';
import type { Steward } from '../live/presentation.ts';
import type { Services } from '../services.ts';
import { StoreError } from '../store/store.ts';
import { changeParty } from './changes.ts';

/** How often it looks for lost rooms, and tries again whatever an outage kept it from doing. */
const CHECK_MS = 5000;

/**
 * Keeps a party from stalling while anyone has it open on this node: it passes on the controls of
 * a host who has gone, and replaces a room that is lost. It writes only when it finds one of these.
 */
export class PartySteward implements Steward<Party> {
  readonly #services: Services;
  readonly #audience: Audience<Party, PartyView>;
  readonly #checks = setInterval(() => this.#check(), CHECK_MS);
  #absence: { readonly host: string; readonly until: number } | null = null;
  #alarm: NodeJS.Timeout | undefined;

  constructor(services: Services, audience: Audience<Party, PartyView>) {
    this.#services = services;
    this.#audience = audience;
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
    const leftMs = Math.min(until - Date.now(), CHECK_MS);
    if (leftMs <= 0) this.#attempt(this.#pass(party.id, host, heir));
    else this.#alarm = setTimeout(() => this.#audience.presence.refresh(), leftMs);
    return { hostPassesAt: waitMs === 0 ? null : until };
  }

  close(): void {
    clearInterval(this.#checks);
    clearTimeout(this.#alarm);
  }

  #check(): void {
    const party = this.#audience.state;
    if (this.#absence) this.#audience.presence.refresh();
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
