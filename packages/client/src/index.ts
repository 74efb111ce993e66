export * from './connection.ts';
export type { FeedState } from './feed.ts';
export * from './identity.ts';
export * from './party-feed.ts';
export * from './room-feed.ts';
export * from './search.ts';
export * from './share-root.ts';
