// The textbook method, sharing only `step` with the analysis: a state for each whole token, every
// roll of the dice listed, and a dense LU solve. It has its own account of a question every turn.
import { sum } from '#snakes/rules/dice';
import { step, tokenOn } from '#snakes/rules/step';

function everyRoll({ count, weights }) {
  const faces = weights.map((weight, index) => ({
    face: index + 1,
    chance: weight / sum(weights),
  }));
  let rolls = [{ roll: [], chance: 1 }];
  for (let die = 0; die < count; die++) {
    rolls = rolls.flatMap(({ roll, chance }) =>
      faces.map((next) => ({ roll: [...roll, next.face], chance: chance * next.chance })),
    );
  }
  return rolls.filter(({ chance }) => chance > 0);
}

/** Not the default, which could be taken by mistake without a test noticing. */
export const RIGHT = 0.6;

/** The tokens that a game can come to, the first being the start, and the steps from each. */
export function tokenChain({ board, rules }) {
  const everyTurn = rules.ask === 'turn';
  const course = everyTurn
    ? { board: { ...board, questions: undefined }, rules: { ...rules, ask: 'squares' } }
    : { board, rules };
  const { dice, third, start } = course.rules;
  const answers = course.board.questions ? { right: RIGHT, wrong: 1 - RIGHT } : { right: 1 };
  const tokens = [];
  const numbers = new Map();
  const numberOf = (token) => {
    const { square, streak, turnStart, missing, asking, face } = token;
    const key = [square, streak, third === 'cancel' && turnStart, missing, asking, face].join();
    if (!numbers.has(key)) numbers.set(key, tokens.push(token) - 1);
    return numbers.get(key);
  };
  const stepsFrom = (token) => {
    if (token.missing) {
      return [
        { next: 'pass', events: [], chance: 1, target: numberOf({ ...token, missing: false }) },
      ];
    }
    if (token.asking) {
      const events = [{ kind: 'question' }];
      return [
        { next: 'again', events, chance: RIGHT, target: numberOf({ ...token, asking: false }) },
        { next: 'pass', events, chance: 1 - RIGHT, target: numberOf(token) },
      ];
    }
    const rolls = dice.kind === 'cycle' ? [{ roll: [token.face], chance: 1 }] : everyRoll(dice);
    const face = dice.kind === 'cycle' ? (token.face % 6) + 1 : 1;
    return rolls.flatMap(({ roll, chance }) =>
      Object.entries(answers).map(([answer, share]) => {
        const taken = step(course, token, roll, answer);
        const asking = everyTurn && taken.next !== 'again';
        const after = { ...taken.token, missing: taken.next === 'miss', asking, face };
        return {
          ...taken,
          chance: chance * share,
          target: taken.next === 'won' ? undefined : numberOf(after),
        };
      }),
    );
  };
  numberOf({ ...tokenOn(start), missing: false, asking: everyTurn, face: 1 });
  const steps = [];
  for (const token of tokens) steps.push(stepsFrom(token));
  return { tokens, steps };
}

/** Gaussian elimination with partial pivoting on rows that end with their right-hand side. */
export function solveDense(rows: Float64Array[]): Float64Array {
  const size = rows.length;
  for (let k = 0; k < size; k++) {
    let pivot = k;
    for (let i = k; i < size; i++) if (Math.abs(rows[i][k]) > Math.abs(rows[pivot][k])) pivot = i;
    [rows[k], rows[pivot]] = [rows[pivot], rows[k]];
    for (let i = k + 1; i < size; i++) {
      const [row, top] = [rows[i], rows[k]];
      const factor = row[k] / top[k];
      if (factor !== 0) for (let j = k; j <= size; j++) row[j] -= factor * top[j];
    }
  }
  const x = new Float64Array(size);
  for (let i = size - 1; i >= 0; i--) {
    let rest = rows[i][size];
    for (let j = i + 1; j < size; j++) rest -= rows[i][j] * x[j];
    x[i] = rest / rows[i][i];
  }
  return x;
}

/** The expected sum of `reward(step, token)` over a game, counting only while `counts(state)`. */
export function expectedTotal({ tokens, steps }, reward, counts = (_state) => true): number {
  const rows = steps.map((from, state) => {
    const row = new Float64Array(steps.length + 1);
    row[state] = 1;
    for (const taken of counts(state) ? from : []) {
      if (taken.target !== undefined) row[taken.target] -= taken.chance;
      row[steps.length] += taken.chance * Number(reward(taken, tokens[state]));
    }
    return row;
  });
  return solveDense(rows)[0];
}

export function statesThatCanWin({ steps }): Set<number> {
  const winning = new Set<number>();
  for (let known = -1; known < winning.size; ) {
    known = winning.size;
    steps.forEach((from, state) => {
      if (from.some(({ target }) => target === undefined || winning.has(target)))
        winning.add(state);
    });
  }
  return winning;
}

export function naiveMeanTurns(course): number {
  const chain = tokenChain(course);
  if (statesThatCanWin(chain).size < chain.tokens.length) return Infinity;
  return expectedTotal(chain, ({ next }) => next !== 'again');
}

/** The chance of winning on each turn up to `last`, a roll at a time. */
export function naiveDistribution({ steps }, last: number): number[] {
  const chances = [0];
  let waiting = steps.map((_, state) => Number(state === 0));
  for (let turn = 1; turn <= last; turn++) {
    let rolling = waiting;
    waiting = steps.map(() => 0);
    chances[turn] = 0;
    // A turn that goes on for ever wins nothing.
    for (let rolls = 0; rolls < 3000 && sum(rolling) > 1e-15; rolls++) {
      const again = steps.map(() => 0);
      rolling.forEach((mass, state) => {
        for (const { next, target, chance } of steps[state]) {
          if (next === 'won') chances[turn] += mass * chance;
          else (next === 'again' ? again : waiting)[target] += mass * chance;
        }
      });
      rolling = again;
    }
  }
  return chances;
}
