import type { JSX } from 'preact';
import { Loser, Winner } from '../actor.tsx';
import { Arm } from '../arm.tsx';
import { Pow, Puff, Tube } from '../effects.tsx';
import { Part } from '../part.tsx';
import { HIT, type Plot, type Script } from '../script.ts';

/** One shot from a ray gun leaves steam, and a heap of ash that blinks. */
export const script: Script = {
  Scene,
  backdrop: '#d8dcf7',
  sound: [
    ['sine', 0, 0.26, 300, 1500],
    ['sawtooth', HIT - 0.04, 0.22, 2600, 180],
    ['noise', HIT + 0.14, 0.45, 2500, 8000],
  ],
};

function Scene({ winner, loser }: Plot): JSX.Element {
  return (
    <>
      <Loser
        move={loser}
        start={{ x: 248 }}
        moods={{ windUp: 'struck', follow: 'lost' }}
        follow={{ y: 182, opacity: 0.7 }}
        rebound={{ y: 160, opacity: 0.35, tall: 1.1 }}
        rest={{ y: 140, opacity: 0.28 }}
      />
      <Part from="follow" start={{ x: 248, y: 188, scale: 0.3 }} rebound={{ scale: 1 }}>
        <path fill="#6e6676" d="M-42 0c18-6 26-32 42-32S24-6 42 0z" />
        <path stroke="#fff" stroke-width="11" d="M-7-15h.1M7-15h.1" />
        <path d="M-8-14h.1M6-14h.1" />
      </Part>
      <Part from="follow" start={{ x: 248, y: 140, scale: 0.7 }} rest={{ y: 100, scale: 1 }}>
        <path
          stroke="#fff"
          stroke-width="5"
          d="M-20 50c-12-12 10-18 0-32M2 46c-12-12 10-18 0-32M24 50c-12-12 10-18 0-32"
        />
        <Puff x={-44} y={-40} scale={0.8} />
        <Puff x={46} y={-14} scale={0.7} />
        <Puff x={28} y={-72} />
      </Part>
      <Part
        from="hit"
        start={{ x: 160, y: 140 }}
        follow={{ tall: 1.3 }}
        rebound={{ tall: 0.7, wide: 0.7 }}
      >
        <path fill="#ff6fb0" stroke-width="3" d="M0-4l70-18-6 12 14 4-10 7 10 8-14 2 6 11L0 4z" />
        <path stroke="#fff" d="M6 0l14-4 8 8 10-9 10 10 12-7" />
      </Part>
      <Pow x={232} y={138} scale={0.8} />
      <Winner
        move={winner}
        busy="front"
        start={{ x: 62 }}
        hit={{ x: 58 }}
        follow={{ x: 52 }}
        rebound={{ x: 58 }}
      >
        <Arm of={winner} to={[44, -32]}>
          <path fill="#5d5470" stroke-width="3" d="M-4 10l4-20h12L8 10z" />
          <Tube d="M26-14h28" colour="#eef5f9" width={4} />
          <path
            fill="#e5392b"
            stroke-width="3"
            d="M-2-22l-6-12 18 6c26 0 26 28 0 28-16 0-20-14-12-22z"
          />
          <Tube d="M36-23v18m10-16v14" colour="#ffd23e" width={2} />
          <circle cx="58" cy="-14" r="5" fill="#ff6fb0" stroke-width="3" />
        </Arm>
      </Winner>
    </>
  );
}
