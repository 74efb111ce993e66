import { getRuleSet, RULE_SETS, seededRandom } from '@moropinzee/rules';
import { describe, expect, test } from 'vitest';
import { CHARACTERS } from '../characters/index.ts';
import { payoffOf, positionsOf } from '../payoff.ts';
import { randomPlayer } from '../player.ts';
import { scripted } from '../simple-strategies.ts';
import { habitual, playGame, RULES } from '../testing/games.ts';
import { learner, returningLearner } from './learner.ts';
import { describeReason } from './reason.ts';

const mrpnz = getRuleSet('mrpnz');

const PEOPLE = [
  randomPlayer,
  learner,
  scripted([2, 2, 2, 2, 1]),
  ...Object.values(RULES).map((rule) => habitual(rule, 70)),
  ...Object.values(RULES).map((rule) => habitual(rule, 40)),
  ...CHARACTERS.map((character) => (ruleSet, random) => character.meet(ruleSet, 1).player(random)),
];

/** Every line that the Learner had ready in games against all sorts, with what it knew then. */
function linesIn(ruleSet) {
  return PEOPLE.flatMap((person, seed) => {
    const past = seed % 2 === 0 ? [] : [playGame(ruleSet, [person, learner], 30, seed)];
    const random = seededRandom(seed);
    const [human, computer] = [person(ruleSet, random), returningLearner(ruleSet, random, past)];
    const rounds = [];
    return Array.from({ length: 80 }).flatMap(() => {
      const [mine, yours] = [computer.pick(), human.pick()];
      const known = { mine, past, reason: computer.reason(), before: [...rounds] };
      computer.observe(mine, yours);
      human.observe(yours, mine);
      rounds.push([yours, mine]);
      const { lines, counts } = computer.talk();
      return lines.map((line, played) => ({ ...known, line, played, counts }));
    });
  });
}

describe.each(RULE_SETS)('in $id', (ruleSet) => {
  const payoff = payoffOf(ruleSet);
  const said = linesIn(ruleSet);
  const movesIn = (text) =>
    (text.match(/\w+/g) ?? [])
      .map((word) => ruleSet.moves.findIndex(({ name }) => name === word))
      .filter((move) => move >= 0);

  /** Runs `check` on each line that has these words, of which there must be some. */
  function whereItSays(words, check) {
    const found = said.filter(({ line }) => words.test(line));
    expect(found.length, String(words)).toBeGreaterThan(0);
    const untrue = found.filter((one) => !check(one, ...words.exec(one.line).slice(1)));
    expect(untrue.map(({ line }) => line)).toEqual([]);
  }

  /** The moves that the reason's count is about, worked out from the last round. */
  function counted({ reason, before }) {
    const [yours, mine] = before.at(-1) ?? [];
    const from = { yourStep: yours, myAnswer: yours, myStep: mine, yourAnswer: mine };
    const to = from[reason.habit.target];
    const responseOf = (move) => (to === undefined ? move : payoff(move, to) + 1);
    return positionsOf(ruleSet).filter((move) => responseOf(move) === reason.response);
  }
  const uses = (one, use, text) =>
    one.reason.use === use && movesIn(text).join() === counted(one).join();
  const endsWith = (before, side, moves) =>
    `${before.slice(-moves.length).map((round) => round[side])}` === `${moves}`;

  test('a line has at most 64 characters, names a move, and leaves the counts aside', () => {
    whereItSays(
      /^/,
      ({ line }) => line.length <= 64 && movesIn(line).length > 0 && !/\d/.test(line),
    );
    whereItSays(/^/, ({ reason, counts }) => counts === describeReason(ruleSet, reason));
  });

  test('the moves that it names are those of the count that it used, and used so', () => {
    const MOVES = String.raw`(\w+(?: or \w+)?)`;
    const forms = [
      ['expected', `(?:I expected| like|like to [^.]*:(?: \\w+ to)?) ${MOVES}\\.`],
      ['ruled-out', `I ruled out ${MOVES}\\.`],
      ['second-guessed', `${MOVES} looked too obvious`],
      ['reacted-to', `I looked set for ${MOVES},`],
    ].map(([use, words]) => [use, new RegExp(words)]);
    for (const [use, words] of forms) whereItSays(words, (one, moves) => uses(one, use, moves));

    const others = [/again and again/, /guess|hunch/];
    const known = [...forms.map(([, words]) => words), ...others];
    whereItSays(/^/, ({ line }) => known.some((words) => words.test(line)));
  });

  test('the occasion that it names is the one just gone, and the one that it counted', () => {
    const cued = ({ reason }, pattern) => pattern.test(reason.habit.cue.join());
    whereItSays(
      /fter (?:your )?((?:[A-Z]\w+,? )+?)(?:and my|you|people|I |\w+ or|\w+ looked)/,
      (one, run) => {
        return endsWith(one.before, 0, movesIn(run)) && cued(one, /yourMove|yourStep/);
      },
    );
    whereItSays(/my ((?:[A-Z]\w+, )+)/, (one, run) => {
      return endsWith(one.before, 1, movesIn(run)) && cued(one, /myMove/);
    });
    whereItSays(/a (loss|tie|win),/, (one, result) => {
      return (
        result === ['loss', 'tie', 'win'][payoff(...one.before.at(-1)) + 1] && cued(one, /outcome/)
      );
    });
  });

  test('a liking has been seen twice at least, and is the habit that it describes', () => {
    const HABITS = {
      yourStep: ['step down', 'stay put', 'step up'],
      yourAnswer: ['lose to my last move', 'copy my last move', 'beat my last move'],
    };
    whereItSays(/ou like/, ({ reason }) => reason.times >= 2 && reason.span !== 'crowd');
    whereItSays(/eople like/, ({ reason }) => reason.span === 'crowd');
    whereItSays(/like [A-Z]/, ({ reason }) => reason.habit.target === 'yourMove');
    whereItSays(
      /like to (.*):/,
      ({ reason }, deed) => deed === HABITS[reason.habit.target][reason.response],
    );
    whereItSays(/step \w+: (\w+)/, ({ before }, from) => endsWith(before, 0, movesIn(from)));
  });

  test('a loop has just gone round twice, and its next move was expected', () => {
    whereItSays(/^(.*), again and again/, (one, run) => {
      const loop = movesIn(run);
      const expected = one.reason.use === 'expected' && counted(one).includes(loop[0]);
      return expected && endsWith(one.before, 0, [...loop, ...loop]);
    });
  });

  test('it remembers only someone whom it has met, and owns up to a guess', () => {
    whereItSays(
      /I remember/,
      ({ past, reason, before }) => past.length > 0 && reason.outOf > before.length,
    );
    whereItSays(/(\w+) was a pure guess/, ({ reason, mine }, move) => {
      return ['guess', 'outplayed'].includes(reason.kind) && movesIn(move)[0] === mine;
    });
  });

  test('it crows only when it has won, and as it had foreseen', () => {
    const won = ({ mine, played }) => payoff(mine, played) > 0;
    const foreseen = (one) => one.reason.use !== 'expected' || counted(one).includes(one.played);
    whereItSays(/Got you/, (one) => won(one) && foreseen(one));
    whereItSays(/Missed|So close/, (one) => !won(one));
  });
});

test('a loop is called by its moves', () => {
  const [monkey, pirate, ninja] = [0, 2, 3];
  const computer = learner(mrpnz, seededRandom(1));
  for (let round = 0; round < 12; round += 1) {
    computer.observe(computer.pick(), [monkey, ninja, pirate][round % 3]);
  }
  computer.pick();
  expect(computer.talk().lines[monkey]).toBe('Monkey, Ninja, Pirate, again and again. Got you.');
});
