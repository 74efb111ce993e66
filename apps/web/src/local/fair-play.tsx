import { moveName, type RuleSet } from '@moropinzee/rules';
import type { JSX } from 'preact';
import { checkCommandOf, commitmentOf, type Sealed } from './commitment.ts';

type Props = {
  readonly ruleSet: RuleSet;
  readonly sealed: Sealed | null;
  readonly opened: Sealed | null;
};

export function FairPlay({ ruleSet, sealed, opened }: Props): JSX.Element {
  return (
    <details class="panel fair-play">
      <summary>The computer cannot cheat</summary>
      <div class="stack">
        <p>
          It picks before you do, and shows the SHA-256 of its move and a random salt. The reveal
          gives you both.
        </p>
        {sealed && <Proof label="Commitment for the coming round" text={commitmentOf(sealed)} />}
        {opened && (
          <>
            <Proof
              label={`Last round it played ${moveName(ruleSet, opened.move)}. Run`}
              text={checkCommandOf(opened)}
            />
            <Proof label="and you get the commitment that it showed" text={commitmentOf(opened)} />
          </>
        )}
      </div>
    </details>
  );
}

function Proof({ label, text }: { readonly label: string; readonly text: string }): JSX.Element {
  return (
    <p class="field">
      <span class="label">{label}</span> <code>{text}</code>
    </p>
  );
}
