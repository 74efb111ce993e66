import type { JSX } from 'preact';
import type { Tone } from '../../device/sound.ts';
import { Loser, Piece, Winner } from '../actor.tsx';
import { Arm } from '../arm.tsx';
import { characterOf } from '../cast/index.tsx';
import { Burst, Tube } from '../effects.tsx';
import { During, Part } from '../part.tsx';
import { HIT, type Plot, type Script } from '../script.ts';

/** A mallet comes down, and the pieces fly. */
export const script: Script = {
  Scene,
  backdrop: '#ffe0cc',
  sound: [
    ['noise', 0.16, 0.14, 400, 1600],
    ['square', HIT, 0.16, 160, 40],
    ['noise', HIT, 0.3, 7000, 3500],
    ...[3100, 4200, 2600, 3700].map((hz, index): Tone => [
      'triangle',
      HIT + 0.06 + index * 0.07,
      0.09,
      hz,
      hz,
    ]),
  ],
};

/** Each piece of the loser's picture, and where it ends up. */
const SHARDS = [
  { box: [0, 0, 50, 40], x: 196, y: 40, turn: -24 },
  { box: [50, 0, 50, 40], x: 290, y: 94, turn: 40 },
  { box: [0, 70, 50, 40], x: 160, y: 176, turn: 30 },
  { box: [50, 70, 50, 40], x: 292, y: 174, turn: -34 },
  { box: [28, 36, 44, 38], x: 256, y: 52, turn: 18 },
] as const;

function Scene({ winner, loser }: Plot): JSX.Element {
  return (
    <>
      <Part
        from="hit"
        start={{ x: 222, y: 152, scale: 1.5 }}
        follow={{ scale: 2.1 }}
        rest={{ scale: 1.8 }}
      >
        <Burst />
      </Part>
      <During until="hit">
        <Loser
          move={loser}
          moods={{ windUp: 'struck' }}
          start={{ x: 222, scale: 1.1 }}
          hit={{ tall: 0.6 }}
        />
      </During>
      <During from="hit">
        <path stroke-width="3" d="M128 22q50 6 72 54M122 42q34 6 52 40" />
      </During>
      <Winner
        move={winner}
        busy="front"
        start={{ x: 62 }}
        windUp={{ turn: -12 }}
        hit={{ turn: 5 }}
        rebound={{ turn: 0 }}
      >
        <Arm of={winner} to={[44, -40]}>
          <Part
            start={{ turn: -56, scale: 0.8 }}
            windUp={{ turn: -84, scale: 1 }}
            hit={{ turn: -16 }}
            follow={{ turn: -6 }}
            rebound={{ turn: -14 }}
            rest={{ turn: -9 }}
          >
            <Tube d="M-12 0h100" colour="#e0a965" />
            <rect x="84" y="-36" width="54" height="72" rx="9" fill="#9c5a2e" />
            <path fill="#a9c6d8" stroke-width="3" d="M82-28h58v10H82zm0 46h58v10H82z" />
          </Part>
        </Arm>
      </Winner>
      {SHARDS.map(({ box, x, y, turn }) => (
        <Part
          key={turn}
          from="hit"
          start={{ x: (x + 222) / 2, y: (y + 170) / 2, turn: turn / 2 }}
          follow={{ x, y: y - 10, turn }}
          rest={{ y }}
        >
          <Piece of={loser} mood="lost" box={box} />
        </Part>
      ))}
      <Part from="hit" start={{ x: 222, y: 140, scale: 0.7 }} rest={{ scale: 1 }}>
        <path
          fill={characterOf(loser).skin}
          stroke-width="2.5"
          d="M-4-92l12-8-2 16zM70-96l14 2-10 10zM78-6l14 6-14 6zM-92 40l12-8v14z"
        />
      </Part>
    </>
  );
}
