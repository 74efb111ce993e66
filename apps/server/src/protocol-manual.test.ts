import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { commandNames } from '@moropinzee/protocol';
import { expect, test } from 'vitest';
import { testServer } from './testing/servers.ts';

const manual = readFileSync(new URL('../../../docs/protocol.md', import.meta.url), 'utf8');

test('the manual’s example prints what the manual says it does', async () => {
  const [, example, printed] = /```js\n(.*?)```\s+It prints `(.*?)`/s.exec(manual);
  const server = await testServer();
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['--input-type=module', '--eval', example],
    { cwd: fileURLToPath(new URL('.', import.meta.url)), env: { SERVER: server.url } },
  );
  expect(stdout.trim()).toBe(printed);
});

test('the manual names every command', () => {
  expect(commandNames().filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
