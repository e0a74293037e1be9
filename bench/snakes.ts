// Snakes & Ladders: the analysis, the generator and the board reader.

import { seededRandom } from '#core/chance';
import { Budget } from '#snakes/analysis/budget';
import { meanTurns } from '#snakes/analysis/solo';
import {
  analyze,
  classic,
  createBoard,
  createRules,
  formatBoard,
  generateBoard,
  InputError,
  parseBoard,
  spreadQuestions,
} from '#snakes/index';
import { CHANCE_RIGHT } from '#snakes/rules/play';
import { rollGraph } from '#snakes/rules/roll-graph';
import { courseOf, slowBoard } from '#snakes/testing/courses';
import { solveDense, tokenChain } from '#snakes/testing/oracle';
import { medianMs, percentile, printTable, QUICK } from './report.ts';

/** A quick run does everything once, and on boards of a tenth of the size that the tables name. */
const scaled = (size: number): number => (QUICK ? size / 10 : size);
const timeMs = (work: () => unknown, runs: number): number => medianMs(work, QUICK ? 1 : runs);

/** Jumps between any two squares: far longer than on a designed board, and so more work. */
function randomBoard(squares: number, count: number) {
  const random = seededRandom('bench');
  const jumps = new Map<number, number>();
  while (jumps.size < count) {
    const [from, to] = [1 + random.below(squares - 1), 1 + random.below(squares - 1)];
    if (from !== to) jumps.set(from, to);
  }
  return createBoard({ squares, jumps });
}

function refusalMs(work: () => unknown): number {
  return timeMs(() => {
    try {
      work();
    } catch (error) {
      if (error instanceof InputError) return;
      throw error;
    }
    throw new Error('Nothing was refused');
  }, 3);
}

const large = randomBoard(scaled(1000), scaled(200));
const largest = randomBoard(scaled(2500), scaled(500));
const questions = Array.from({ length: 24 }, (_, index) => ({ ask: `Question ${index + 1}` }));
const specials = { 5: 'miss', 11: 'again', 13: 2, 45: 'miss', 70: 'again', 90: -4 } as const;
const quiz = spreadQuestions(createBoard({ ...classic, specials }), questions).board;
const cancel = { again: 'six', third: 'cancel' };

printTable(
  'Full analysis',
  (
    [
      ['classic, 4 players', classic, {}, { players: 4 }, 51],
      ['classic, again six, third cancel', classic, cancel, { players: 4 }, 21],
      [
        'classic, 24 questions, 6 special squares, wrong back',
        quiz,
        { wrong: 'back' },
        { players: 4 },
        21,
      ],
      ['classic, exact fraction', classic, {}, { exact: true }, 21],
      ['classic, 2 players who bump (exact)', classic, { bump: true }, { players: 2 }, 3],
      ['classic, 4 players who bump (simulated)', classic, { bump: true }, { players: 4 }, 3],
      ['the slow board, mean 10¹³', slowBoard(100), {}, {}, 5],
      ['1,000 squares, 200 jumps, 4 players', large, {}, { players: 4 }, 5],
      ['1,000 squares, 200 jumps, again six, third cancel', large, cancel, {}, 3],
      ['1,000 squares, 200 jumps, exact fraction', large, {}, { exact: true }, 1],
      ['2,500 squares, 500 jumps, 8 players', largest, {}, { players: 8 }, 1],
      ['2,500 squares, 500 jumps, 4d100', largest, { dice: '4d100', overshoot: 'win' }, {}, 1],
    ] as const
  ).map(([name, board, rules, options, runs]) => ({
    Case: name,
    ms: timeMs(() => analyze(courseOf(board, rules), options), runs),
  })),
);

function compareWithDenseSolve(): void {
  const course = courseOf(large);
  const { steps } = tokenChain(course);
  const dense = (): number => {
    const rows = steps.map((taken, state) => {
      const row = new Float64Array(steps.length + 1);
      row[state] = row[steps.length] = 1;
      for (const { target, chance } of taken) if (target !== undefined) row[target] -= chance;
      return row;
    });
    return solveDense(rows)[0];
  };
  const ours = (): number => meanTurns(rollGraph(course, CHANCE_RIGHT), new Budget(Infinity));
  const [oursMs, denseMs] = [timeMs(ours, 21), timeMs(dense, 5)];
  printTable('The mean of 1,000 squares with 200 jumps', [
    {
      Method: 'Sparse elimination, from the rules',
      Mean: ours().toFixed(9),
      ms: oursMs,
      'Times slower': 1,
    },
    {
      Method: `Dense LU of the ${steps.length} reachable squares, skipping zero multipliers`,
      Mean: dense().toFixed(9),
      ms: denseMs,
      'Times slower': denseMs / oursMs,
    },
  ]);
}
compareWithDenseSolve();

printTable(
  'The generator, over 10 seeds',
  (
    [
      ['30 squares, 12 turns', { squares: 30, turns: 12 }],
      ['100 squares, 30 turns', { squares: 100, turns: 30 }],
      [
        '100 squares, 30 turns, 2d6',
        { squares: 100, turns: 30, rules: createRules({ dice: '2d6' }) },
      ],
      ['36 squares, 15 minutes for 4', { squares: 36, minutes: 15, players: 4 }],
      ['24 questions, 20 minutes for 4', { questions, minutes: 20, players: 4 }],
      ['1,000 squares, 300 turns', { squares: scaled(1000), turns: scaled(300) }],
      ['2,500 squares, 700 turns', { squares: scaled(2500), turns: scaled(700) }],
    ] as const
  ).map(([name, wish]) => {
    const runs = Array.from({ length: scaled(10) }, (_, seed) => {
      const start = performance.now();
      const course = generateBoard({ ...wish, seed: `${seed}` });
      const ms = performance.now() - start;
      const { turns, players } = analyze(course, { players: 'players' in wish ? wish.players : 1 });
      const ratio =
        'turns' in wish
          ? Number(turns.mean) / wish.turns
          : Number(players.minutes.mean) / wish.minutes;
      return { ms, miss: 100 * Math.abs(ratio - 1) };
    });
    const times = runs.map(({ ms }) => ms);
    return {
      Wish: name,
      'Median ms': percentile(times, 0.5),
      'Slowest ms': percentile(times, 1),
      'Worst miss, %': Math.max(...runs.map(({ miss }) => miss)),
    };
  }),
);

const FORMS = {
  JSON: (board) => formatBoard(courseOf(board)),
  CSV: (board) => `from;to\n${Array.from(board.jumps, (ends) => ends.join(';')).join('\n')}`,
  Text: (board) => Array.from(board.jumps, (ends) => ends.join(' -> ')).join('\n'),
};
printTable(
  'Reading a board, ms',
  Object.entries(FORMS).map(([form, write]) => {
    const readMs = (jumps: number): number => {
      const text = write(randomBoard(2500, jumps));
      return timeMs(() => parseBoard(text, { squares: 2500 }), 21);
    };
    const [most, tenfold, usual] = [readMs(2000), readMs(200), readMs(20)];
    return { Form: form, '20 jumps': usual, '200 jumps': tenfold, '2,000 jumps': most };
  }),
);

const filled = (piece: string): Uint8Array => Buffer.alloc(QUICK ? 2 ** 20 : 16 * 2 ** 20, piece);
printTable('Refusals', [
  ...Object.entries({ brackets: '[', jumps: '3,11\n', digits: '1' }).map(([name, piece]) => {
    const bytes = filled(piece);
    return { Input: `16 MB of ${name}`, ms: refusalMs(() => parseBoard(bytes)) };
  }),
  {
    Input: 'A request for 100 squares in 0.5 turns',
    ms: refusalMs(() => generateBoard({ squares: 100, turns: 0.5, seed: '0' })),
  },
]);
