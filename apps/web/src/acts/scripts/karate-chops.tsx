import type { JSX } from 'preact';
import { Loser, Winner } from '../actor.tsx';
import { characterOf } from '../cast/index.tsx';
import { Pow, Star, Tube } from '../effects.tsx';
import { During, Part } from '../part.tsx';
import { HIT, type Plot, type Script } from '../script.ts';

/** One flat hand goes through a plank, and the head beneath it. */
export const script: Script = {
  Scene,
  backdrop: '#ffdcd2',
  sound: [
    ['sawtooth', 0.04, 0.16, 420, 900],
    ['noise', 0.2, 0.1, 900, 4000],
    ['noise', HIT, 0.12, 2600, 900],
    ['triangle', HIT, 0.18, 320, 70],
  ],
};

const HALF_PLANK = (
  <>
    <path fill="#e0a965" stroke-width="3" d="M0-8h60V8H0l6-4-8-4 7-4z" />
    <path stroke="#9c5a2e" stroke-width="2" d="M16-2h22m-8 5h22" />
  </>
);

function Scene({ winner, loser }: Plot): JSX.Element {
  const { arms } = characterOf(winner);
  return (
    <>
      <Loser
        move={loser}
        start={{ x: 226 }}
        hit={{ tall: 0.84, wide: 1.1 }}
        follow={{ tall: 0.66, wide: 1.25 }}
        rebound={{ tall: 0.82, wide: 1.1 }}
        rest={{ tall: 0.78, wide: 1.14 }}
      />
      <During from="hit">
        <path fill="#fff" stroke="none" d="M150 2c50 4 84 34 92 74h-42c0-32-16-58-50-74z" />
        <path stroke-width="3" d="M176 10q30 16 38 44m-4-40q20 16 26 38" />
      </During>
      <Part
        start={{ x: 226, y: 54, wide: -1 }}
        hit={{ x: 212, y: 72, turn: 24 }}
        follow={{ x: 182, y: 128, turn: -34 }}
        rebound={{ x: 178, y: 160, turn: -20 }}
        rest={{ y: 152, turn: -28 }}
      >
        {HALF_PLANK}
      </Part>
      <Part
        start={{ x: 226, y: 54 }}
        hit={{ x: 250, y: 72, turn: -26 }}
        follow={{ x: 268, y: 74, turn: -50 }}
        rest={{ x: 272, y: 84, turn: -52 }}
      >
        {HALF_PLANK}
      </Part>
      <Winner
        move={winner}
        busy="front"
        moods={{ rest: 'won' }}
        windUp={{ x: 84, y: 140, turn: -12 }}
        hit={{ x: 96, y: 130, turn: 8 }}
        follow={{ y: 144 }}
        rebound={{ y: 134 }}
      >
        <Part
          start={{ x: 18, y: -36, turn: -40, scale: 0.6 }}
          windUp={{ turn: -62, scale: 0.85 }}
          hit={{ turn: -17, scale: 1 }}
          follow={{ turn: -13 }}
          rebound={{ turn: -17 }}
        >
          <Tube d="M0 0h66" colour={arms?.sleeve ?? '#fff'} width={12} />
          <path
            fill={arms?.hand ?? '#fff'}
            d="M64-10l14-8c4-12 16-16 24-12 3 3-2 7-7 11h40c8 0 8 9 1 9 10 0 10 9 0 9 7 0 7 9-3 9 4 0 4 8-5 8H82L64 10z"
          />
          <path stroke-width="2.5" d="M110-10h26m-26 9h26m-26 9h23" />
        </Part>
      </Winner>
      <Pow x={262} y={92} scale={0.7} />
      <During from="follow">
        <Star x={296} y={120} turn={15} />
        <Star x={166} y={116} turn={-10} scale={0.9} />
      </During>
    </>
  );
}
