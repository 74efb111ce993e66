export * from './connection.ts';
export type { FeedState } from './feed.ts';
export * from './identity.ts';
export * from './room-feed.ts';
export * from './share-root.ts';
