import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';

/** Browsers ask for Brotli only over https, so both are made. */
export function precompress(): Plugin {
  return {
    name: 'precompress',
    writeBundle({ dir = '' }, bundle) {
      for (const file of Object.values(bundle).filter(({ fileName }) => isCompressed(fileName))) {
        writeFileSync(join(dir, `${file.fileName}.gz`), gzip(file));
        writeFileSync(join(dir, `${file.fileName}.br`), brotliCompressSync(contentOf(file)));
      }
    },
  };
}

type Output = Rolldown.OutputBundle[string];

/** Bytes on the wire over plain http. */
export function transferSize(file: Output): number {
  return isCompressed(file.fileName) ? gzip(file).length : Buffer.byteLength(contentOf(file));
}

function isCompressed(fileName: string): boolean {
  return /^assets\/.*\.(js|css|svg)$/.test(fileName);
}

function gzip(file: Output): Buffer {
  return gzipSync(contentOf(file), { level: 9 });
}

function contentOf(file: Output): string | Uint8Array {
  return file.type === 'chunk' ? file.code : file.source;
}
