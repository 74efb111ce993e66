import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { temporaryFolder } from './servers.ts';

const PAGE = new URL('../../../web/index.html', import.meta.url);

/** The real page with one asset, for tests that need no build. */
export function smallWebRoot() {
  const root = temporaryFolder();
  copyFileSync(PAGE, join(root, 'index.html'));
  writeFileSync(join(root, 'sw.js'), 'serve();');
  mkdirSync(join(root, 'assets'));
  writeFileSync(join(root, 'assets/game-1234.js'), 'play();');
  writeFileSync(join(root, 'assets/game-1234.js.br'), brotliCompressSync('play();'));
  return root;
}
