import envPaths from 'env-paths';

export const DEFAULT_PORT = 3000;

export const DEFAULT_LIMITS = {
  commandsPerSecond: 20,
  connectionsPerAddress: 2000,
  roomsPerMinute: 1000,
  roomsPerDay: 10_000,
  wrongCodesPerMinute: 1200,
  wrongCodesPerHour: 3600,
  maxConnections: 100_000,
  maxRooms: 1_000_000,
  maxRounds: 100_000,
  maxSubscriptions: 200,
  maxMessageBytes: 65_536,
  maxBacklogBytes: 1_048_576,
  roomSeconds: 7 * 24 * 60 * 60,
  unusedRoomSeconds: 24 * 60 * 60,
  ticketSeconds: 600,
  graceSeconds: 30,
  pingSeconds: 25,
  reactionsPerSecond: 4,
  searchesPerMinute: 3000,
  searchSeconds: 30 * 60,
  countdownSeconds: 5,
  hostAwaySeconds: 30,
  partyRoomSeconds: 60 * 60,
};

export type Limits = Readonly<typeof DEFAULT_LIMITS>;

export const LIMIT_MEANINGS: Readonly<Record<keyof Limits, string>> = {
  commandsPerSecond: 'commands that one connection may send in a second',
  connectionsPerAddress: 'connections that one address may hold',
  roomsPerMinute: 'rooms and parties that one address may create in a minute',
  roomsPerDay: 'the same in a day, with those that its searches and parties make',
  wrongCodesPerMinute: 'wrong codes that one address may try in a minute',
  wrongCodesPerHour: 'the same in an hour',
  maxConnections: 'network connections that one server may hold',
  maxRooms: 'rooms and parties that the store may hold',
  maxRounds: 'rounds that one room may play',
  maxSubscriptions: 'rooms and parties that one connection may follow',
  maxMessageBytes: 'size of one message from a client',
  maxBacklogBytes: 'unsent data at which a client that does not read is dropped',
  roomSeconds: 'how long a room or party is kept after its last activity',
  unusedRoomSeconds: 'the same, when nobody has joined or picked',
  ticketSeconds: 'how long a link to continue on another device works',
  graceSeconds: 'how long after an outage nobody runs out of time',
  pingSeconds: 'how often each connection is asked whether it is alive',
  reactionsPerSecond: 'reactions that one connection may send in a second',
  searchesPerMinute: 'quick match commands that one address may send in a minute',
  searchSeconds: 'how long a quick match’s room is kept while it waits for an opponent',
  countdownSeconds: 'how long after both its players are free a party’s match begins',
  hostAwaySeconds: 'how long a party’s host is away before someone else gets the controls',
  partyRoomSeconds: 'how long the room of a party’s match is kept after it ends',
};

/** Node runs a timer at once if its delay does not fit in 31 bits. */
export const LIMIT_CEILINGS: Partial<Limits> = { pingSeconds: 86_400 };

export type Settings = {
  /** 0 takes any free port. */
  readonly port: number;
  /** Every interface unless given. */
  readonly host?: string | undefined;
  readonly data: string;
  /** The URL of a Redis to keep everything in. With it, `data` is not used. */
  readonly redis?: string | undefined;
  /** Where Prometheus finds the metrics. Without it none are kept. */
  readonly metrics?: { readonly port: number; readonly host: string } | undefined;
  /** Where players reach the server, ending in a slash. */
  readonly publicUrl?: string | undefined;
  /** How many proxies stand in front. Forwarded headers are ignored at 0. */
  readonly trustProxy: number;
  /** The origins of the sites that may show the game in a frame. */
  readonly embedSites?: readonly string[] | undefined;
  /** The built browser client. Without it only the sockets and `/healthz` are served. */
  readonly webRoot?: string | undefined;
  readonly limits: Limits;
};

export function defaultDataFolder(): string {
  return envPaths('moropinzee', { suffix: '' }).data;
}
