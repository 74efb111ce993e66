import type { JSX } from 'preact';
import type { Tone } from '../../device/sound.ts';
import { Loser, Winner } from '../actor.tsx';
import { Arm } from '../arm.tsx';
import { Pow } from '../effects.tsx';
import { At, Part } from '../part.tsx';
import { GROUND, HIT, type Plot, type Script } from '../script.ts';

/** A lunge, and the loser is a kebab. */
export const script: Script = {
  Scene,
  backdrop: '#ffeab8',
  sound: [
    ['noise', 0.16, 0.14, 1200, 6000],
    ['triangle', HIT, 0.1, 300, 900],
    ...[0.1, 0.18, 0.26, 0.34].map((after): Tone => ['sine', HIT + after, 0.08, 520, 380]),
  ],
};

const TOMATO = (
  <>
    <circle r="14" fill="#e5392b" stroke-width="3" />
    <path stroke="#2f9a55" d="M-6-14l6 3 6-4m-6 4v-7" />
  </>
);
const PEPPER = (
  <>
    <rect x="-9" y="-17" width="18" height="34" rx="7" fill="#5fc46a" stroke-width="3" />
    <path stroke="#d6f5c4" stroke-width="3" d="M-2-10v10" />
  </>
);

function Scene({ winner, loser }: Plot): JSX.Element {
  return (
    <>
      <Winner
        move={winner}
        busy="front"
        start={{ x: 58 }}
        windUp={{ x: 44, turn: -10 }}
        hit={{ x: 62, turn: 8 }}
        follow={{ x: 54, turn: -4 }}
      />
      <Part start={{ x: 58, y: GROUND }} windUp={{ x: 40 }} hit={{ x: 62 }} follow={{ x: 54 }}>
        <Arm of={winner} to={[38, -27]} />
      </Part>
      <Part
        start={{ x: 96, y: 159, turn: -62, wide: 0.6 }}
        windUp={{ x: 78, turn: -4, wide: 0.55 }}
        hit={{ x: 100, turn: 0, wide: 1 }}
        follow={{ x: 92, turn: -20 }}
        rebound={{ turn: -12 }}
        rest={{ turn: -15 }}
      >
        <path fill="#eef5f9" stroke-width="3" d="M12-4h188l26 4-26 4H12z" />
        <path fill="#ffc42e" stroke-width="3" d="M6-17c16 4 16 30 0 34z" />
        <Part from="follow" start={{ x: 16 }} rebound={{ x: 0 }}>
          <At x={44}>{TOMATO}</At>
          <At x={72} turn={8}>
            {PEPPER}
          </At>
          <At x={184}>{TOMATO}</At>
        </Part>
      </Part>
      <Loser
        move={loser}
        start={{ x: 228 }}
        follow={{ x: 220, y: 138, turn: -16, scale: 0.9 }}
        rebound={{ x: 221, y: 156, turn: -8 }}
        rest={{ y: 149, turn: -12 }}
      />
      <Pow x={196} y={158} scale={0.6} />
    </>
  );
}
