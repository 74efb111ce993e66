export type {
  BoutView,
  BracketView,
  PartyFormat,
  PartyView,
  PastRound,
  PersonStatus,
  PersonView,
  QueueView,
  Refusal,
  RefusalCode,
  RoomView,
  Round,
  SeatView,
} from '@moropinzee/game';
export * from './code.ts';
export * from './commands.ts';
export * from './link.ts';
export * from './messages.ts';
export * from './wire.ts';
