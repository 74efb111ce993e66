import { defineConfig } from 'vite';

// One bundle with every library inside it but libsql, whose native part must be installed.
export default defineConfig({
  root: import.meta.dirname,
  ssr: { noExternal: true, external: ['libsql'] },
  build: {
    ssr: 'src/main.ts',
    target: 'node20',
    outDir: '../../dist/cli',
    emptyOutDir: true,
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      // ws tries these and does without them.
      external: ['bufferutil', 'utf-8-validate'],
      // With DEBUG set, socket.io and ioredis would print every token and pick through these calls.
      treeshake: { manualPureFunctions: ['debug'] },
      output: {
        chunkFileNames: '[name]-[hash].js',
        // V8 keeps the source on its heap, at two bytes a character unless all are Latin-1.
        comments: false,
        minify: {
          compress: false,
          mangle: false,
          codegen: { removeWhitespace: false, asciiOnly: true },
        },
      },
    },
  },
});
