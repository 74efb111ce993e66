import type { JSX } from 'preact';

type Props = {
  readonly label: string;
  readonly hint?: string;
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
};

export function Switch({ label, hint, on, onChange }: Props): JSX.Element {
  return (
    <label class="switch">
      <input type="checkbox" role="switch" checked={on} onChange={() => onChange(!on)} />
      <span>
        <b>{label}</b> {hint && <span class="quiet">{hint}</span>}
      </span>
    </label>
  );
}
