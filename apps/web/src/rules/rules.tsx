import type { RuleSet } from '@moropinzee/rules';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Picture } from '../ui/picture.tsx';
import { Diagram } from './diagram.tsx';
import { describeVictories } from './victories.ts';

/** Who beats whom, as a diagram and as text. */
export function Rules({ ruleSet }: { readonly ruleSet: RuleSet }): JSX.Element {
  const [chosen, setChosen] = useState<string | null>(null);
  return (
    <>
      <Diagram ruleSet={ruleSet} chosen={chosen} />
      <ul class="rule-list">
        {ruleSet.moves.map(({ id, name }) => (
          <li key={id}>
            <button
              aria-pressed={chosen === id}
              onClick={() => setChosen(chosen === id ? null : id)}
            >
              <Picture move={id} class="token" />
              <span>
                <b>{name}</b> {describeVictories(ruleSet, id)}.
              </span>
            </button>
          </li>
        ))}
      </ul>
      <p class="quiet">
        Equal moves tie. {ruleSet.inventedBy && `${ruleSet.name} is by ${ruleSet.inventedBy}.`}
      </p>
    </>
  );
}
