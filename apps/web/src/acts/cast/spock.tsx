import type { JSX } from 'preact';
import { Body, Face, type Character, type Look } from './character.tsx';

const SALUTE =
  'M35 84C25 76 17 65 8 56c-5-7 3-14 10-8l12 10-8-38c-1-8 9-10 11-3l-1-4c-1-9 10-11 12-2l10 33 9-31c2-8 13-6 12 3l-2 9c3-8 13-5 11 4l-8 34c-1 8-3 16-7 21z';
const WILTED =
  'M35 84c-5-6-9-8-17-3-8 2-10-7-4-11l15-7c0-20-3-27-12-21-7 3-11-5-5-10-5-6 0-11 6-13 18-5 30 5 35 24 4-18 16-26 31-21 7 3 8 8 4 12 5 6 0 13-7 9-6-2-5 10-5 20-1 8-3 16-7 21z';

export const spock: Character = {
  Head,
  skin: '#f7c794',
  height: 80,
  arms: { sleeve: '#2f8fd6', hand: '#f7c794' },
  body: (
    <Body shirt="#2f8fd6" legs="#3b2b4a">
      <path fill="#ffd23e" stroke="none" d="M9-33l5 13-5-3-5 3z" />
    </Body>
  ),
};

function Head({ mood, skin }: Look): JSX.Element {
  return (
    <g transform="translate(-7 -10) scale(1.12)" stroke-width="3.6">
      <path fill={skin} d={mood === 'lost' ? WILTED : SALUTE} />
      <path
        stroke-width="2.5"
        d={mood === 'lost' ? 'M15 31q19-12 24 11m47-9q-16-10-21 10' : 'M33 17l7 25m33-17l-5 19'}
      />
      <path fill="#2f8fd6" d="M33 83h38l1 9H32z" />
      <g transform="translate(52 62) scale(.72)">
        <Face
          mood={mood}
          eyes={[
            [-13, -8],
            [13, -8],
          ]}
          mouth={[0, 12]}
        >
          <path d="M-22-20l16 8m28-13L6-13M-8 13h16" />
          <path stroke-width="8" d="M-12-5v2m24-2v2" />
        </Face>
      </g>
    </g>
  );
}
