import { useEffect, useRef, useState } from 'preact/hooks';

const PAUSE_MS = 400;

/**
 * The latest answer to something that no view holds, asked again whenever `key` changes. A party
 * can change many times a second, so there is a pause between an answer and the next question.
 */
export function useAnswer<Answer>(key: string, ask: () => Promise<Answer>): Answer | null {
  const [answer, setAnswer] = useState<Answer | null>(null);
  const [turn, setTurn] = useState(0);
  const asked = useRef({ key: '', turn: -1 });

  useEffect(() => {
    if (asked.current.turn === turn || asked.current.key === key) return;
    asked.current = { key, turn };
    void ask().then((latest) => {
      setAnswer(latest);
      setTimeout(() => setTurn(turn + 1), PAUSE_MS);
    });
  }, [key, turn]);
  return answer;
}
