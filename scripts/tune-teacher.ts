// Tunes the teacher's weights by the cross-entropy method, and prints them for teacher.ts.
// It takes about a minute: npx tsx scripts/tune-teacher.ts
import { OWN_MOVE, StandIn } from '#2048/coach/stand-in/stand-in';
import { type Trait, weightsOf } from '#2048/coach/stand-in/traits';
import { seededRandom } from '#core/chance';

const ROUNDS = 20;
const CANDIDATES = 24;
const KEPT = 6;
const GAMES = 80;
/** The corner is not up for tuning: people must be able to copy the teacher. */
const FIXED = { inCorner: 2, largeInCorner: 6 };
/** Each trait's first guess, and how far to look around it. */
const GUESSES: Partial<Record<Trait, [mean: number, spread: number]>> = {
  empty: [0.3, 0.4],
  bulk: [-0.04, 0.03],
  rowPairs: [0.3, 0.3],
  columnPairs: [0.3, 0.3],
  pairSize: [0.1, 0.1],
  chainLinks: [0.03, 0.05],
  tileSteps: [-0.1, 0.1],
  squareSteps: [-0.02, 0.015],
  squareZigzag: [-0.03, 0.03],
  squareColumnRises: [-0.03, 0.03],
  homeRises: [-0.03, 0.03],
  secondRowFalls: [0, 0.015],
  squareFromWall: [-0.015, 0.015],
  squareFromSide: [0, 0.005],
  homeLocked: [0.3, 0.4],
  wedged: [-1.5, 1],
  crowding: [-1, 1],
};

const random = seededRandom('teacher');
const names = Object.keys(GUESSES);
const named = (numbers: number[]) => ({
  ...FIXED,
  ...Object.fromEntries(names.map((name, at) => [name, Number(numbers[at].toPrecision(2))])),
});
const normal = () =>
  Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());
const mean = (numbers: number[]) => numbers.reduce((sum, one) => sum + one) / numbers.length;

/** The mean logarithm of the tile sum that play without search reaches, up to the tile 4096. */
function strength(numbers: number[]): number {
  const weights = weightsOf(named(numbers)).map((weight) => 100 * weight);
  const player = new StandIn({ rows: 4, columns: 4 }, { weights, slips: 0.002 }, 12);
  return mean(
    Array.from({ length: GAMES }, () => {
      player.makesGoal(Int32Array.of(0, 0x10, 0x100, 0), OWN_MOVE, random.below(2 ** 30));
      return Math.log(player.sum);
    }),
  );
}

let centre = Object.values(GUESSES).map(([guess]) => guess);
let spread = Object.values(GUESSES).map(([, width]) => width);
for (let round = 0; round < ROUNDS; round++) {
  const best = Array.from({ length: CANDIDATES }, () =>
    centre.map((weight, at) => weight + spread[at] * normal()),
  )
    .map((numbers) => ({ numbers, strength: strength(numbers) }))
    .sort((first, second) => second.strength - first.strength)
    .slice(0, KEPT);
  spread = spread.map((width, at) => {
    const seen = Math.sqrt(mean(best.map(({ numbers }) => (numbers[at] - centre[at]) ** 2)));
    return 0.7 * width + 0.3 * seen;
  });
  centre = centre.map((_, at) => mean(best.map(({ numbers }) => numbers[at])));
  console.error(`Round ${round + 1}: a tile sum of ${Math.exp(strength(centre)).toFixed(0)}`);
}
console.log(named(centre));
