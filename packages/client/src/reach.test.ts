import { expect, test } from 'vitest';
import { describeReach } from './index.ts';

test.each([
  ['this device only', ['localhost:3000', '127.0.0.1', '[::1]']],
  [
    'same Wi-Fi only',
    ['192.168.1.5:3000', '10.0.0.7', '172.31.0.2', '[fd00::7]', 'Pi.local', 'pi'],
  ],
  ['same VPN only', ['100.101.2.3']],
  [null, ['games.example', '172.32.0.2', '100.128.0.1', '10.0.0.7.example', '[2001:db8::7]']],
])('%s is said beside links to %j', (words, hosts) => {
  for (const host of hosts) expect(describeReach(`http://${host}/r/BCDFGH`), host).toBe(words);
});
