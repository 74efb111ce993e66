import { followRoom, type RoomFeedState } from '@moropinzee/client';
import { useLayoutEffect, useState } from 'preact/hooks';
import { server } from '../device/server.ts';

const NOTHING_YET: RoomFeedState = { view: null, presence: null, refusal: null };

export function useRoom(room: string, watch: boolean): RoomFeedState {
  const [feed, setFeed] = useState({ room, state: NOTHING_YET });
  useLayoutEffect(
    () => followRoom(server(), { room, watch }, (state) => setFeed({ room, state })),
    [room, watch],
  );
  return feed.room === room ? feed.state : NOTHING_YET;
}
