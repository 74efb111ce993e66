import { followParty, type PartyFeedState } from '@moropinzee/client';
import { useLayoutEffect, useState } from 'preact/hooks';
import { server } from '../device/server.ts';

export function useParty(party: string, watch: boolean): PartyFeedState {
  const [state, setState] = useState<PartyFeedState>({ view: null, presence: null, refusal: null });
  useLayoutEffect(() => followParty(server(), { party, watch }, setState), [party, watch]);
  return state;
}
