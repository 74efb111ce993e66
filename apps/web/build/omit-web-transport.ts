import type { Plugin } from 'vite';

/**
 * socket.io-client always brings this transport, and the game never asks for it. Should the file
 * move, the floor's check will find WebTransport in the bundle and fail the build.
 */
export function omitWebTransport(): Plugin {
  return {
    name: 'omit-web-transport',
    apply: 'build',
    load: {
      filter: { id: /engine\.io-client\/build\/esm\/transports\/webtransport\.js$/ },
      handler: () => 'export const WT = undefined;',
    },
  };
}
