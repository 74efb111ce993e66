import { defineConfig } from 'vite';

// The peers are bundled as the server is, so that none of them pays for a TypeScript loader.
export default defineConfig({
  root: import.meta.dirname,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    rolldownOptions: {
      input: [
        'src/programs/probe.ts',
        'src/programs/relay.ts',
        'src/programs/herald.ts',
        'peers/colyseus-server.ts',
      ],
      // Optional packages that ws and Colyseus do without.
      external: ['bufferutil', 'utf-8-validate', '@pm2/io', /^@colyseus\/redis-/],
    },
  },
});
