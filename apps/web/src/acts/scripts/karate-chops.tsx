import type { JSX } from 'preact';
import { Loser, Winner } from '../actor.tsx';
import { characterOf } from '../cast/index.tsx';
import { Burst, Tube } from '../effects.tsx';
import { At, During, Part } from '../part.tsx';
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
    <path fill="#e0a965" stroke-width="3" d="M0-8h56V8H0l6-4-8-4 7-4z" />
    <path stroke="#9c5a2e" stroke-width="2" d="M16-2h22m-8 5h20" />
  </>
);

function Scene({ winner, loser }: Plot): JSX.Element {
  const { arms } = characterOf(winner);
  return (
    <>
      <Part
        from="hit"
        start={{ x: 232, y: 72, scale: 1.4 }}
        follow={{ y: 92, scale: 1.9, turn: 10 }}
        rest={{ y: 78, scale: 1.6 }}
      >
        <Burst />
      </Part>
      <Loser
        move={loser}
        start={{ x: 232 }}
        hit={{ tall: 0.86, wide: 1.08 }}
        follow={{ tall: 0.66, wide: 1.25 }}
        rebound={{ tall: 0.84, wide: 1.08 }}
        rest={{ tall: 0.8, wide: 1.1 }}
      />
      <During until="hit">
        <Part start={{ x: 232, y: 54 }} hit={{ y: 70 }}>
          <path fill="#e0a965" stroke-width="3" d="M-60-8H60V8H-60z" />
        </Part>
      </During>
      <Part
        from="hit"
        start={{ x: 216, y: 78, wide: -1, turn: -14 }}
        follow={{ x: 196, y: 104, turn: -50 }}
        rest={{ x: 194, y: 98, turn: -42 }}
      >
        {HALF_PLANK}
      </Part>
      <Part
        from="hit"
        start={{ x: 250, y: 78, turn: 14 }}
        follow={{ x: 272, y: 100, turn: 54 }}
        rest={{ x: 270, y: 92, turn: 46 }}
      >
        {HALF_PLANK}
      </Part>
      <During from="hit">
        <path stroke-width="3" d="M204 8v22M222 4v22M240 4v18M258 8v14" />
      </During>
      <Winner
        move={winner}
        busy="front"
        moods={{ windUp: 'biting' }}
        windUp={{ x: 84, y: 146, turn: -10 }}
        hit={{ x: 88, y: 136, turn: 4 }}
        follow={{ y: 146 }}
        rebound={{ y: 138 }}
      >
        <Part
          start={{ x: 18, y: -34, turn: -40, scale: 0.6 }}
          windUp={{ turn: -50, scale: 0.8 }}
          hit={{ turn: -23, scale: 1 }}
          follow={{ turn: -17 }}
          rebound={{ turn: -22 }}
          rest={{ turn: -21 }}
        >
          <Tube d="M0 0h80" colour={arms?.sleeve ?? '#fff'} width={12} />
          <At x={78}>
            <path
              fill={arms?.hand ?? '#fff'}
              d="M0-9l14-7c6-6 20-10 28-7 3 3 0 7-5 9h38c7 0 7 7 2 8 11 0 11 8 1 8 7 0 7 8-4 8 3 1 2 7-6 7H16L0 9z"
            />
            <path stroke-width="2.5" d="M48-6h29M48 2h30M48 10h26" />
          </At>
        </Part>
      </Winner>
    </>
  );
}
