import { useEffect, useState } from 'preact/hooks';
import { copyFrom } from '../device/clipboard.ts';

const FEEDBACK_MS = 4000;

type Field = HTMLInputElement | HTMLTextAreaElement;

/** What to tell the player about the last copy, and the function that makes one. */
export function useCopy(): readonly [
  feedback: string,
  copy: (field: Field | null) => void,
  failed: boolean,
] {
  const [copied, setCopied] = useState<boolean | null>(null);
  useEffect(() => {
    const timer = copied ? setTimeout(() => setCopied(null), FEEDBACK_MS) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);

  const feedback = copied ? 'Copied!' : 'Selected: copy it yourself';
  return [
    copied === null ? '' : feedback,
    (field) => field && void copyFrom(field).then(setCopied),
    copied === false,
  ];
}
