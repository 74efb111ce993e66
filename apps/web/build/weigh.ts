import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { transferSize } from './precompress.ts';

const FIRST_PICK_LIMIT = 70_000;
const LEARNER_LIMIT = 15_000;

/** What a browser fetches by itself from the public folder. */
const ALWAYS_FETCHED = ['icon.svg', 'manifest.webmanifest'];

/** Prints what an invited friend downloads before their first pick, and fails if it is too much. */
export function weigh(): Plugin {
  return {
    name: 'weigh',
    writeBundle({ dir = '' }, bundle) {
      const sizeOf = (names: Iterable<string>): number =>
        sum([...names].flatMap((name) => bundle[name] ?? []).map(transferSize));
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');

      const first = needs(bundle, chunks.find(({ isEntry }) => isEntry)?.fileName ?? '');
      const extras = sum(ALWAYS_FETCHED.map((name) => statSync(join(dir, name)).size));
      const learner = chunks.filter(({ moduleIds }) =>
        moduleIds.some((id) => id.includes('/learner/')),
      );

      const figures = [
        ['Before the first pick', sizeOf(['index.html', ...first]) + extras, FIRST_PICK_LIMIT],
        [
          'The Learner, when chosen',
          sizeOf(learner.map(({ fileName }) => fileName)),
          LEARNER_LIMIT,
        ],
      ] as const;
      for (const [what, bytes, limit] of figures) {
        console.log(
          `${what}: ${(bytes / 1000).toFixed(1)} kB gzipped, of ${limit / 1000} kB allowed`,
        );
        if (bytes > limit) this.error(`${what}: too large.`);
      }
    },
  };
}

/** A chunk, with the chunks, styles and assets that load along with it. */
function needs(
  bundle: Rolldown.OutputBundle,
  name: string,
  found = new Set<string>(),
): Set<string> {
  const file = bundle[name];
  if (found.has(name)) return found;
  found.add(name);
  if (file?.type !== 'chunk') return found;

  const { importedCss = [], importedAssets = [] } = file.viteMetadata ?? {};
  for (const other of [...file.imports, ...importedCss, ...importedAssets])
    needs(bundle, other, found);
  return found;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
