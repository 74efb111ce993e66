import type { JSX } from 'preact';
import { Loser, Winner } from '../actor.tsx';
import { Face } from '../cast/character.tsx';
import { characterOf } from '../cast/index.tsx';
import { Puff } from '../effects.tsx';
import { At, During, Part } from '../part.tsx';
import { HIT, type Plot, type Script } from '../script.ts';

/** The winner spreads into a sheet, and drops over the loser. */
export const script: Script = {
  Scene,
  backdrop: '#dbe6ff',
  sound: [
    ['noise', 0.04, 0.26, 500, 2600],
    ['noise', HIT, 0.22, 900, 200],
    ['sine', HIT, 0.18, 150, 60],
    ['triangle', HIT + 0.3, 0.12, 210, 170],
  ],
};

function Scene({ winner, loser }: Plot): JSX.Element {
  const { skin } = characterOf(winner);
  return (
    <>
      <Loser
        move={loser}
        moods={{ windUp: 'struck' }}
        start={{ x: 220 }}
        windUp={{ x: 196 }}
        hit={{ x: 168, y: 196 }}
        follow={{ y: 206 }}
      />
      <During until="hit">
        <Winner
          move={winner}
          windUp={{ x: 100, y: 70, turn: 60, scale: 1.1 }}
          hit={{ x: 70, y: 70, turn: 90, scale: 1.7, wide: 0.6 }}
        />
      </During>
      <Part
        from="hit"
        start={{ x: 168, y: 158, wide: 1.12, tall: 0.9 }}
        follow={{ y: 190, wide: 1.05, tall: 0.94 }}
        rebound={{ wide: 0.96, tall: 1.05, turn: -3 }}
        rest={{ wide: 1, tall: 1, turn: 0 }}
      >
        <path
          fill={skin}
          d="M-112 0c30-14 34-50 46-88l26-34 44-12 42 18 24 36c8 36 14 66 44 78L64 4C48-8 46-52 0-54S-46-8-62 6z"
        />
        <path
          stroke="#6db3d9"
          stroke-width="3"
          d="M-34-112l36-10 34 14M-62-66l16-6m92 0l18 6M-70-44l22-8m98 0l20 8M-80-22l24-8m114 0l22 8"
        />
        <path fill="#bfe0f2" d="M114-2L88-18l-4 20z" />
        <At y={-86} scale={1.15}>
          <Face
            mood="won"
            eyes={[
              [-15, -10],
              [15, -10],
            ]}
            mouth={[0, 8]}
          >
            {null}
          </Face>
        </At>
      </Part>
      <Part from="follow" start={{ x: 168, y: 180, wide: 0.85 }} rest={{ wide: 1 }}>
        <Puff x={-134} scale={0.7} />
        <Puff x={132} scale={0.7} />
      </Part>
      <During from="hit">
        <path stroke-width="3" d="M84 30v34M68 56v30M252 30v34M268 56v30" />
      </During>
    </>
  );
}
