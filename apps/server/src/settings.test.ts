import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFAULT_LIMITS } from './settings.ts';

test('the hosting guide states every limit with its default', () => {
  const guide = readFileSync(new URL('../../../docs/hosting.md', import.meta.url), 'utf8');
  const rows = guide.replace(/ +/g, ' ');
  for (const [name, value] of Object.entries(DEFAULT_LIMITS)) {
    expect(rows).toContain(`| \`--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}\` | ${value} |`);
  }
});
