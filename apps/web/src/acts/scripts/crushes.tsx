import type { JSX } from 'preact';
import { Loser, Winner } from '../actor.tsx';
import { Puff, Star } from '../effects.tsx';
import { During, Part } from '../part.tsx';
import { HIT, type Plot, type Script } from '../script.ts';

/** The winner leaps, and the loser is a pancake. */
export const script: Script = {
  Scene,
  backdrop: '#ffe2c2',
  sound: [
    ['sine', 0.02, 0.2, 200, 700],
    ['square', HIT, 0.3, 120, 28],
    ['noise', HIT, 0.3, 900, 120],
  ],
};

function Scene({ winner, loser }: Plot): JSX.Element {
  return (
    <>
      <During from="hit">
        <path
          stroke-width="3"
          d="M96 186l-20 4-8-5-22 8m208-7l16 5 9-5 20 7M150 190l-8 10m62-10l10 10"
        />
      </During>
      <Loser
        move={loser}
        start={{ x: 222 }}
        moods={{ windUp: 'struck', follow: 'lost' }}
        windUp={{ x: 196 }}
        hit={{ x: 176, wide: 1.5, tall: 0.5, y: 192 }}
        follow={{ wide: 2, tall: 0.26 }}
        rebound={{ wide: 1.8, tall: 0.42 }}
        rest={{ wide: 1.9, tall: 0.36 }}
      />
      <Winner
        move={winner}
        windUp={{ x: 140, y: 84, turn: 12, scale: 1.1 }}
        hit={{ x: 176, y: 146, turn: 0, tall: 0.92, wide: 1.08 }}
        follow={{ y: 170, tall: 0.8, wide: 1.2 }}
        rebound={{ y: 148, tall: 1.02, wide: 1 }}
        rest={{ y: 158, tall: 1 }}
      />
      <Part from="hit" start={{ x: 176, y: 168, scale: 0.8 }} rebound={{ scale: 1 }}>
        <Puff x={-122} y={2} />
        <Puff x={118} y={0} turn={20} />
        <Star x={-100} y={-36} turn={-20} />
        <Star x={104} y={-40} turn={15} />
      </Part>
      <During from="hit">
        <path stroke-width="3" d="M96 20v46M82 40v40M256 20v46M270 40v40" />
      </During>
    </>
  );
}
