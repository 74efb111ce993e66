import { isFlag, remembered } from '../device/preferences.ts';
import { stored } from '../device/storage.ts';

export type Audience = { readonly room: string } | { readonly party: string };

export const cheersMuted = remembered(stored('cheers-muted', isFlag), false);

export function toggleCheers(): void {
  cheersMuted.value = !cheersMuted.value;
}

export function toggleLabel(): string {
  return cheersMuted.value ? 'Show cheers' : 'Hide cheers';
}
