import { moveName, type Rule, type RuleSet } from '@moropinzee/rules';
import type { JSX } from 'preact';
import { pictureOf } from '../ui/picture.tsx';
import './diagram.css';
import { ringOf, type Point } from './ring.ts';

const RING = 168;
const PLATE = 36;

/** Who beats whom, as arrows and verbs. `chosen` makes one move's arrows stand out. */
export function Diagram({
  ruleSet,
  chosen,
}: {
  readonly ruleSet: RuleSet;
  readonly chosen: string | null;
}): JSX.Element {
  const ring = ringOf(ruleSet, RING);
  const bottom = Math.max(...[...ring.values()].map(({ y }) => y)) + PLATE + 24;
  const top = -RING - PLATE - 24;
  const arrows = ruleSet.rules.flatMap((rule) => {
    const [from, to] = [ring.get(rule[0]), ring.get(rule[2])];
    return from && to ? [{ rule, ...lineBetween(from, to) }] : [];
  });
  const emphasis = ([winner]: Rule): string =>
    chosen === null ? '' : chosen === winner ? 'chosen' : 'faded';

  return (
    <svg
      class="diagram"
      viewBox={`-202 ${top} 404 ${bottom - top}`}
      role="img"
      aria-label="An arrow runs from each move to those that it beats. The list below says the same."
    >
      {arrows.map(({ rule, transform, reach }) => (
        <path
          key={rule.join()}
          class={emphasis(rule)}
          transform={transform}
          d={`M${-reach} 0H${reach - 4}m-9 -6l11 6l-11 6z`}
        />
      ))}
      {arrows.map(({ rule, transform, backwards }) => (
        <text
          key={rule.join()}
          class={`verb ${emphasis(rule)}`}
          transform={`${transform} rotate(${backwards ? 180 : 0})`}
          y="-6"
        >
          {rule[1]}
        </text>
      ))}
      {[...ring].map(([id, { x, y }]) => (
        <g key={id} transform={`translate(${x} ${y})`}>
          <circle r={PLATE} class={chosen === id ? 'chosen' : ''} />
          <image href={pictureOf(id)} x="-28" y="-28" width="56" height="56" />
          <text y={y < 0 ? -PLATE - 7 : PLATE + 19}>{moveName(ruleSet, id)}</text>
        </g>
      ))}
    </svg>
  );
}

/** A line as a transform that puts its middle at the origin and its direction along x. */
function lineBetween(
  from: Point,
  to: Point,
): { transform: string; reach: number; backwards: boolean } {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const degrees = (Math.atan2(dy, dx) * 180) / Math.PI;
  return {
    transform: `translate(${from.x + dx / 2} ${from.y + dy / 2}) rotate(${degrees})`,
    reach: Math.hypot(dx, dy) / 2 - PLATE - 5,
    backwards: dx < 0,
  };
}
