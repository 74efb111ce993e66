import { once } from 'node:events';
import { connect, createServer } from 'node:net';

export const isUpgrade = (request) => /^upgrade: websocket/im.test(request);

/**
 * A loopback TCP relay that fails as networks do. `choosePort` names the server for each new
 * connection, and may take its time, so it also serves as a load balancer. The caller must close it.
 */
export async function layCable(choosePort) {
  const links = new Set();
  let unplugged = false;
  let swallows = null;
  const swallowed = new Set();

  const relay = createServer({ noDelay: true }, (near) => void carry(near));
  await once(relay.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }), 'listening');
  const { port } = relay.address();

  async function carry(near) {
    near.on('error', () => {});
    if (swallows && (await swallow(near))) return;
    const farPort = await choosePort();
    if (unplugged || near.destroyed) return void near.destroy();
    const far = connect({ port: farPort, host: '127.0.0.1', noDelay: true });
    const link = { near, far };
    links.add(link);
    near.pipe(far.on('error', () => {})).pipe(near);
    for (const end of [near, far]) end.on('close', () => sever(link));
  }

  /** Reads a connection's first request, and either keeps it unanswered or puts it back. */
  async function swallow(near) {
    await new Promise((resolve) => near.once('readable', resolve));
    const request = near.read() ?? Buffer.alloc(0);
    if (!swallows(request.toString())) {
      near.unshift(request);
      return false;
    }
    swallowed.add(near.resume().on('close', () => swallowed.delete(near)));
    return true;
  }

  function sever(link) {
    links.delete(link);
    link.near.destroy();
    link.far.destroy();
  }

  function cut(chosen = () => true) {
    for (const link of links) if (chosen()) sever(link);
  }

  function deafen() {
    for (const { near, far } of links) far.unpipe(near).pause();
  }

  return {
    port,
    url: `http://127.0.0.1:${port}/`,
    /** Ends the connections that `chosen` says yes to. New ones get through. */
    cut,
    /** The present connections stay open and still carry requests, but no answers. */
    deafen,
    /** They stay open and carry nothing either way, as when a phone dies. */
    freeze() {
      deafen();
      for (const { near, far } of links) near.removeAllListeners('close').unpipe(far).pause();
    },
    /** New connections whose first request `chosen` says yes to stay open, and get no answer. */
    swallow: (chosen) => (swallows = chosen),
    /** Those of them that the client has not given up yet. */
    swallowed,
    unplug() {
      unplugged = true;
      cut();
    },
    plugIn: () => (unplugged = false),
    close() {
      relay.close();
      for (const near of swallowed) near.destroy();
      cut();
    },
  };
}
