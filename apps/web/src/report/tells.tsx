import type { JSX } from 'preact';

export function Tells({ tells }: { readonly tells: readonly string[] }): JSX.Element {
  return (
    <div class="field">
      <h3>Your tells</h3>
      {tells.length === 0 && (
        <p class="quiet">None: nothing in your play stands out from chance.</p>
      )}
      <ul class="tells">
        {tells.map((tell) => (
          <li key={tell}>{tell}</li>
        ))}
      </ul>
    </div>
  );
}
