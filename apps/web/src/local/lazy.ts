import { later } from '../ui/later.tsx';

// Other folders come in by these, since an invited friend needs neither before their first pick.

export const ComputerGame = later(async () => (await import('./computer-game.tsx')).ComputerGame);
export const SharedGame = later(async () => (await import('./shared-game.tsx')).SharedGame);
