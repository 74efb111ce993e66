import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/**
 * A loopback relay that can sit on what a client sends, as a stalled proxy does, and deliver it
 * late. New connections go to `target.port`. It is closed when the test ends.
 */
export async function holdingRelay(target) {
  const links = [];
  const relay = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: target.port, host: '127.0.0.1', noDelay: true });
    for (const end of [near, far]) end.on('error', () => {});
    near.pipe(far).pipe(near);
    links.push({ near, far });
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    relay.close();
    for (const { near, far } of links) for (const end of [near, far]) end.destroy();
  });

  /**
   * Keeps the next thing that the newest connection sends, and hangs up on the client alone.
   * Resolves with a function that delivers it, and waits for the server to close that connection.
   */
  async function holdNext() {
    const { near, far } = links.at(-1);
    const closed = new Promise((resolve) => far.on('close', resolve));
    far.unpipe(near).resume();
    const [held] = await once(near.unpipe(far).resume(), 'data');
    near.destroy();
    return () => {
      far.end(held);
      return closed;
    };
  }

  return { url: `http://127.0.0.1:${relay.address().port}/`, holdNext };
}
