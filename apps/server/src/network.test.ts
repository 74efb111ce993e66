import { expect, test } from 'vitest';
import { networkHosts } from './network.ts';

const ipv4 = (address, mac = 'a4:83:e7:00:00:01') => [{ address, mac, family: 'IPv4' }];
const loopback = [{ address: '127.0.0.1', family: 'IPv4', internal: true }];
const HOME = '192.168.1.7';

test.each([
  ['Linux', { docker0: ipv4('172.17.0.1'), tailscale0: ipv4('100.90.1.2'), enp3s0: ipv4(HOME) }],
  ['macOS', { utun4: ipv4('10.8.0.2'), bridge100: ipv4('192.168.64.1'), en0: ipv4(HOME) }],
  [
    'Windows',
    {
      'VirtualBox Host-Only Network': ipv4('192.168.56.1'),
      Tailscale: ipv4('100.90.1.2'),
      'vEthernet (WSL)': ipv4('172.20.0.1'),
      'VMware Network Adapter VMnet8': ipv4('192.168.80.1'),
      'Local Area Connection* 2': ipv4('192.168.137.1'),
      'Wi-Fi': ipv4(HOME),
    },
  ],
  [
    'Windows, with plain names',
    {
      'Ethernet 2': ipv4('192.168.56.1', '0a:00:27:00:00:0b'),
      'Ethernet 3': ipv4('100.90.1.2'),
      Ethernet: ipv4(HOME),
    },
  ],
  ['a virtual machine', { docker0: ipv4('172.17.0.1'), eth0: ipv4(HOME, '08:00:27:00:00:01') }],
])('on %s the home network comes first, and the rest after it', (_, adapters) => {
  const hosts = networkHosts(undefined, () => adapters);
  expect(hosts[0]).toBe(HOME);
  expect(hosts).toHaveLength(Object.keys(adapters).length);
});

test.each([
  ['0.0.0.0', [HOME]],
  ['2001:db8::7', ['[2001:db8::7]']],
  ['127.0.0.1', []],
])('a server listening on %s is reached from other machines at %j', (host, reached) => {
  const laptop = () => ({ lo: loopback, eth0: ipv4('169.254.3.4'), wlan0: ipv4(HOME) });
  expect(networkHosts(host, laptop)).toEqual(reached);
});

test('a machine without a network has no address to share', () => {
  expect(networkHosts(undefined, () => ({ lo: loopback }))).toEqual([]);
});
