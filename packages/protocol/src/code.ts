import { oneOf, type Random } from '@moropinzee/rules';

export const CODE_LENGTH = 6;

/** No vowel, and only one of any two characters that look alike. */
const ALPHABET = 'BCDFGHJKMNPQRSTVWXZ79'.split('');

/** What people type for the character that they misread. */
const MISREAD: Readonly<Record<string, string>> = { 2: 'Z', 5: 'S', 6: 'G', 8: 'B', U: 'V' };

/** Consonants that read as an insult or a slur even without their vowels. */
const RUDE =
  /F[CKV]K|FCK|FK[NRD]|FVC|FXK|PHK|SHT|SHX|CNT|CVN|KNT|CVM|DCK|DKH|C[CK]K|CKS|BTCH|BCH|TWT|WNK|PSS|PRN|PNS|VGN|SX|XXX|FG|N[GQ]G|NGR|NGZ|KKK|KYK|KYS|NZ|JZZ|JWS|RTRD|TRD|TRNN|SP[CK]|CHNK|WHR|RPST|WTF|STF|GTF|DMN|BDSM|HH|SS/;

export function generateCode(random: Random): string {
  for (;;) {
    const code = Array.from({ length: CODE_LENGTH }, () => oneOf(ALPHABET, random)).join('');
    if (!RUDE.test(code.replaceAll('7', 'T').replaceAll('9', 'G'))) return code;
  }
}

/** The code that was meant, whatever its case, spacing and punctuation; null if it is not one. */
export function readCode(typed: string): string | null {
  const characters =
    typed
      .normalize('NFKC')
      .toUpperCase()
      .match(/[\p{L}\p{N}]/gu) ?? [];
  const code = characters.map((character) => MISREAD[character] ?? character);
  const valid = code.length === CODE_LENGTH && code.every((letter) => ALPHABET.includes(letter));
  return valid ? code.join('') : null;
}
