import type { JSX } from 'preact';
import { melody } from '../../device/sound.ts';
import { Loser, Winner } from '../actor.tsx';
import { Arm } from '../arm.tsx';
import { Drop } from '../effects.tsx';
import { At, During, Legible, Part } from '../part.tsx';
import { HIT, type Plot, type Script } from '../script.ts';

/** The loser’s sum is wrong, and the winner has a red pencil. */
export const script: Script = {
  Scene,
  backdrop: '#e3f2d5',
  sound: [
    ...melody('sine', 0.09, [523, 659]),
    ['noise', HIT - 0.06, 0.06, 2000, 4000],
    ['sawtooth', HIT, 0.16, 140, 140],
    ['sawtooth', HIT + 0.2, 0.3, 110, 104],
  ],
};

function Scene({ winner, loser }: Plot): JSX.Element {
  return (
    <>
      <Loser
        move={loser}
        start={{ x: 262 }}
        moods={{ start: 'won', hit: 'struck', rebound: 'lost' }}
        follow={{ turn: 6 }}
        rest={{ turn: 8, scale: 0.88 }}
      >
        <During from="follow">
          <Drop x={44} y={-70} turn={-20} scale={1.3} />
        </During>
      </Loser>
      <path
        fill="#fff"
        d="M104 10h124q14 0 14 14v32q0 10-8 13l4 22-24-21H104q-14 0-14-14V24q0-14 14-14z"
      />
      <At x={166} y={40}>
        <Legible>
          <text y="14" font-size="42" fill="currentColor" stroke="none">
            2+2=5
          </text>
          <Part
            from="hit"
            start={{ x: 44, scale: 1.5 }}
            follow={{ scale: 0.9 }}
            rebound={{ scale: 1 }}
          >
            <path stroke="#e5392b" stroke-width="7" d="M-22-24l44 48m0-48l-44 48" />
          </Part>
        </Legible>
      </At>
      <Winner
        move={winner}
        busy="front"
        start={{ x: 62, scale: 1.1 }}
        windUp={{ turn: -8 }}
        hit={{ x: 84, turn: 6 }}
        rebound={{ x: 68, turn: 0 }}
        hat={
          <>
            <path stroke-width="3" d="M-10-15a11 11 0 1 0 .1 0zM14-17a11 11 0 1 0 .1 0z" />
            <path fill="#3b2b4a" d="M-22-50v14q20 6 40-3v-14M-42-50l38-16 42 10-38 14z" />
            <path stroke="#ffc42e" stroke-width="3" d="M-2-54l-32 6v18" />
          </>
        }
      >
        <Arm of={winner} to={[54, -46]}>
          <Part
            start={{ turn: -70 }}
            windUp={{ turn: -90 }}
            hit={{ turn: -52 }}
            follow={{ turn: -36 }}
            rebound={{ turn: -48 }}
          >
            <path fill="#e5392b" stroke-width="3" d="M-20-7h68V7h-68z" />
            <path fill="#f7c794" stroke-width="3" d="M48-7l20 7-20 7z" />
            <path stroke="#e5392b" d="M62 0h4" />
          </Part>
        </Arm>
      </Winner>
    </>
  );
}
