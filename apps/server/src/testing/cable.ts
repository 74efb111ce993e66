import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/**
 * A loopback TCP relay that fails as networks do. `choosePort` names the server for each new
 * connection, so it also serves as a load balancer. The caller must close it.
 */
export async function layCable(choosePort) {
  const links = new Set();
  let unplugged = false;

  const relay = createServer({ noDelay: true }, (near) => {
    if (unplugged) return near.destroy();
    const far = connect({ port: choosePort(), host: '127.0.0.1', noDelay: true });
    const link = { near, far };
    links.add(link);
    near.pipe(far).pipe(near);
    for (const end of [near, far]) end.on('error', () => {}).on('close', () => sever(link));
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const { port } = relay.address();

  function sever(link) {
    links.delete(link);
    link.near.destroy();
    link.far.destroy();
  }

  function cut(chosen = () => true) {
    for (const link of links) if (chosen()) sever(link);
  }

  return {
    port,
    url: `http://127.0.0.1:${port}/`,
    /** Ends the connections that `chosen` says yes to. New ones get through. */
    cut,
    /** The present connections stay open and still carry requests, but no answers. */
    deafen: () => links.forEach(({ near, far }) => far.unpipe(near).pause()),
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
