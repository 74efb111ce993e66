import type { PartyFormat, PartyView } from '@moropinzee/protocol';
import type { Format } from './format.ts';
import { KNOCKOUT } from './knockout.tsx';
import { WINNER_STAYS } from './winner-stays.tsx';

const FORMATS: Readonly<Record<PartyFormat, Format>> = {
  rumble: KNOCKOUT,
  knockout: KNOCKOUT,
  'winner-stays': WINNER_STAYS,
};

export function formatOf({ format }: PartyView): Format {
  return FORMATS[format];
}
