import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Loser, Winner } from '../actor.tsx';
import { Arm } from '../arm.tsx';
import { characterOf } from '../cast/index.tsx';
import { Tube } from '../effects.tsx';
import { During, Part } from '../part.tsx';
import { HIT, type Plot, type Script } from '../script.ts';

/** Dinner is served, and one bite is most of it. */
export const script: Script = {
  Scene,
  backdrop: '#fff0c9',
  sound: [
    ['noise', HIT, 0.09, 1800, 500],
    ['square', HIT, 0.08, 190, 70],
    ['noise', HIT + 0.15, 0.07, 1400, 500],
    ['noise', HIT + 0.27, 0.07, 1400, 500],
    ['sine', HIT + 0.42, 0.16, 420, 110],
  ],
};

/** From the left of the loser's head to its top, about its middle. */
const TEETH_MARKS = 'M-56 0a14 14 0 0 0 26-6a13 13 0 0 0 20-14a13 13 0 0 0 14-20a13 13 0 0 0 6-20';

function Scene({ winner, loser }: Plot): JSX.Element {
  const bite = useId();
  const { height, skin } = characterOf(loser);
  return (
    <>
      <mask id={bite}>
        <path fill="#fff" stroke="none" d="M0 0h320v200H0z" />
        <During from="hit">
          <path
            fill="#000"
            stroke="none"
            transform={`translate(232 ${178 - height})`}
            d={`${TEETH_MARKS}V-70h-80z`}
          />
        </During>
      </mask>
      <ellipse cx="232" cy="180" rx="72" ry="15" fill="#fff" />
      <ellipse cx="232" cy="179" rx="50" ry="8" stroke="#6db3d9" stroke-width="2.5" />
      <g mask={`url(#${bite})`}>
        <Loser move={loser} start={{ x: 232, y: 180 }} />
      </g>
      <Winner
        move={winner}
        busy="both"
        moods={{ windUp: 'biting', rebound: 'won' }}
        windUp={{ x: 74, turn: -8 }}
        hit={{ x: 132, turn: 12 }}
        follow={{ x: 104, turn: 0 }}
        rebound={{ x: 84 }}
        head={{
          windUp: { scale: 1.2, y: -8 },
          hit: { scale: 1.4, y: -22 },
          follow: { scale: 1.15, y: -6 },
          rebound: { scale: 1.05, wide: 1.15, y: -4 },
          rest: { wide: 1.05 },
        }}
      >
        <path fill="#fff" stroke-width="3" d="M-19-38q19 6 38 0L0-8z" />
        <path stroke="#e5392b" stroke-width="3" d="M-10-30h20M-5-22H5M0-33v18" />
        <g transform="scale(-1 1)">
          <Arm of={winner} to={[56, -34]}>
            <path fill="#eef5f9" stroke-width="3" d="M-4 14v-74c14 8 16 30 8 42v32z" />
          </Arm>
        </g>
        <Arm of={winner} to={[58, -34]}>
          <Tube d="M0 12v-68m-9 0v16c0 12 18 12 18 0v-16" colour="#eef5f9" width={3} />
        </Arm>
      </Winner>
      <Part
        from="hit"
        start={{ x: 196, y: 150 - height, scale: 0.6 }}
        rebound={{ scale: 1 }}
        rest={{ y: 156 - height }}
      >
        <path
          fill={skin}
          stroke-width="2.5"
          d="M-22-22l9-3 2 9-8 2zM2-36l9 2-5 8zM-28 4l8 3-6 7zM-8-6l7-2v8z"
        />
      </Part>
    </>
  );
}
