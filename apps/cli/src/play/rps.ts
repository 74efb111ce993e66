// Rock-Paper-Scissors, against the computer.
//   1. Ask for r, p, s or q.
//   2. On a move, show the computer's and who won. On anything else but q, say "Oops...".
//   3. Repeat until q, then report the tally and the win rate.

import {
  countRound,
  EMPTY_TALLY,
  formatPercent,
  getRuleSet,
  judge,
  moveByKey,
  moveByName,
  plainText,
  winRate,
  type Seat,
} from '@moropinzee/rules';
import type { Terminal } from '../terminal/terminal.ts';
import type { Opponent } from './opponent.ts';

const RPS = getRuleSet('rps');
const QUIT = ['q', 'quit'];

export async function playRps(terminal: Terminal, computer: Opponent): Promise<void> {
  let tally = EMPTY_TALLY;
  for (;;) {
    const typed = await terminal.ask('Rock-paper-scissors shoot: ');
    if (typed === null || QUIT.includes(plainText(typed))) break;

    const move = moveByKey(RPS, typed) ?? moveByName(RPS, typed);
    if (!move) {
      terminal.say('Oops...');
      continue;
    }
    const reply = computer(move);
    const { winner } = judge(RPS, [move.id, reply.id]);
    terminal.say(`I'm ${reply.id}, ${describeOutcome(winner)}`);
    tally = countRound(tally, 0, winner);
  }
  terminal.say(`You won ${tally.wins}, lost ${tally.losses}, tied ${tally.ties}.`);
  terminal.say(`You won ${formatPercent(winRate(tally))}`);
}

function describeOutcome(winner: Seat | null): string {
  if (winner === null) return 'tied...';
  return winner === 0 ? 'you won!' : 'I won!';
}
