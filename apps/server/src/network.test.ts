import { expect, test } from 'vitest';
import { cameByLoopback, networkHost } from './addresses.ts';

const ipv4 = (address, internal = false) => [{ address, family: 'IPv4', internal }];
const laptop = () => ({
  lo: ipv4('127.0.0.1', true),
  docker0: ipv4('198.51.100.1'),
  eth0: ipv4('169.254.3.4'),
  wlan0: ipv4('192.0.2.7'),
});

test.each([
  [undefined, '192.0.2.7'],
  ['0.0.0.0', '192.0.2.7'],
  ['2001:db8::7', '[2001:db8::7]'],
  ['127.0.0.1', null],
])('a server listening on %s is reached from other machines at %s', (host, reached) => {
  expect(networkHost(host, laptop)).toBe(reached);
});

test('a machine without a network has no address to share', () => {
  expect(networkHost(undefined, () => ({ lo: ipv4('127.0.0.1', true) }))).toBeNull();
});

test.each([
  ['::ffff:127.0.0.1', 'localhost:3000', true],
  ['::1', '[::1]:3000', true],
  ['127.0.0.1', 'games.example', false],
  ['192.0.2.9', 'localhost', false],
])('whether %s, asking for %s, is told the network address: %s', (remoteAddress, host, told) => {
  expect(cameByLoopback({ socket: { remoteAddress }, headers: { host } }, 0)).toBe(told);
});
