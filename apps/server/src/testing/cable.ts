import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/**
 * A loopback TCP relay that fails as networks do. `choosePort` names the server for each new
 * connection, and may take its time, so it also serves as a load balancer. The caller must close it.
 */
export async function layCable(choosePort) {
  const links = new Set();
  let unplugged = false;

  const relay = createServer({ noDelay: true }, (near) => void carry(near));
  await once(relay.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }), 'listening');
  const { port } = relay.address();

  async function carry(near) {
    near.on('error', () => {});
    const farPort = await choosePort();
    if (unplugged || near.destroyed) return void near.destroy();
    const far = connect({ port: farPort, host: '127.0.0.1', noDelay: true });
    const link = { near, far };
    links.add(link);
    near.pipe(far.on('error', () => {})).pipe(near);
    for (const end of [near, far]) end.on('close', () => sever(link));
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
    unplug() {
      unplugged = true;
      cut();
    },
    plugIn: () => (unplugged = false),
    close() {
      relay.close();
      cut();
    },
  };
}
