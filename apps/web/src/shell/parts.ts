import { later } from './later.tsx';

// An invited friend needs none of these before their first pick.

export const ComputerGame = later(
  async () => (await import('../local/computer-game.tsx')).ComputerGame,
);
export const SharedGame = later(async () => (await import('../local/shared-game.tsx')).SharedGame);
export const Qr = later(async () => (await import('../ui/qr.tsx')).Qr);
export const Rules = later(async () => (await import('../rules/rules.tsx')).Rules);
export const Report = later(async () => (await import('../report/report.tsx')).Report);
export const Theory = later(async () => (await import('../theory/theory.tsx')).Theory);
export const PartyScreen = later(
  async () => (await import('../party/party-screen.tsx')).PartyScreen,
);
export const QuickScreen = later(
  async () => (await import('../quick/quick-screen.tsx')).QuickScreen,
);
