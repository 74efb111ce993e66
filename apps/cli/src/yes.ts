import { plainText } from '@moropinzee/rules';

const YES = /^(y+|ye+s*|yea+h*|ya+[hsy]?|y[eu]+p+|aye)(?![\p{L}\p{N}])/u;

/** "Y", "yeah", "Yes, please!" and the like, but not "yellow". */
export function meansYes(typed: string): boolean {
  return YES.test(plainText(typed));
}
