export * from './connection.ts';
export type { FeedState } from './feed.ts';
export * from './following.ts';
export type { Stop } from './listeners.ts';
export * from './reach.ts';
export * from './reading.ts';
export * from './search.ts';
export * from './secrets.ts';
export * from './share-root.ts';
