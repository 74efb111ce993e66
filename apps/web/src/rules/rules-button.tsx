import type { RuleSet } from '@moropinzee/rules';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../ui/dialog.tsx';
import { Picture } from '../ui/picture.tsx';
import { Diagram } from './diagram.tsx';
import { describeVictories } from './victories.ts';

type Props = { readonly ruleSet: RuleSet };

export function RulesButton({ ruleSet }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button class="button small" onClick={() => setOpen(true)}>
        Rules
      </button>
      {open && (
        <Dialog title="Who beats whom" onClose={() => setOpen(false)}>
          <Rules ruleSet={ruleSet} />
        </Dialog>
      )}
    </>
  );
}

function Rules({ ruleSet }: Props): JSX.Element {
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
