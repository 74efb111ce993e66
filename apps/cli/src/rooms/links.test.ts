import { expect, test } from 'vitest';
import { invitation } from './links.ts';

function inviteWith(hello) {
  const visit = { server: 'http://localhost:3000/', connection: { hello } };
  return invitation(visit, { code: 'BCDFGH', id: 'room' });
}

test('an invitation says when its links work only nearby', () => {
  expect(inviteWith({ networkHost: '192.168.1.7' })).toEqual([
    'Invite link: http://192.168.1.7:3000/r/BCDFGH',
    'Watch link:  http://192.168.1.7:3000/w/room',
    'Where these links work: same Wi-Fi only.',
  ]);
});

test.each(['https://play.example/', 'not an address/'])('it adds nothing for %s', (publicUrl) => {
  expect(inviteWith({ publicUrl })).toHaveLength(2);
});
