// Whether the engine's view of a strong player deserves trust. docs/internals/grading.md has the method.
// npx tsx bench/engine-view.ts [REPLAY]
import { readFileSync } from 'node:fs';
import { engineReview } from '#2048/coach/engine-review';
import { isAtLeast } from '#2048/coach/grading';
import type { Verdict } from '#2048/coach/result';
import { type Advisor, NETWORK_FILE } from '#2048/engine/advisor';
import { CHANCE_OF_FOUR, countEmpty, nthEmpty, Slider } from '#2048/engine/grid';
import { loadNetwork } from '#2048/engine/network/advisor';
import { enginePlayer, noisyPlayer, playGame } from '#2048/engine/testing/players';
import { readGames } from '#2048/formats/game-file';
import { parseBoard } from '#2048/formats/notation';
import { type Board, boardFromExponents, exponentsOf } from '#2048/rules/board';
import { DIRECTIONS, type Direction } from '#2048/rules/lines';
import { seededRandom } from '#core/chance';
import { finishNow } from '#play/long-work';
import { margin, mean, printTable, QUICK } from './report.ts';

const EXPERT = QUICK
  ? { games: 1, moves: 4, pairs: 2, horizon: 10 }
  : { games: 4, moves: undefined, pairs: 60, horizon: 400 };

const [replay] = process.argv.slice(2);
const advisor = await loadNetwork(
  readFileSync(new URL(`../public/${NETWORK_FILE}`, import.meta.url)),
);
const slipping = noisyPlayer(enginePlayer(advisor, { depth: 1 }), 'expert');
const games = replay
  ? readGames(readFileSync(replay))
  : Array.from({ length: EXPERT.games }, (_, game) =>
      playGame(slipping, { board: parseBoard('dcb0100010000000') }, `check ${game}`, EXPERT.moves),
    );
const flagged = games.flatMap((game) =>
  finishNow(engineReview(game, advisor, { isOutplayed: true })).judged.filter(({ grade }) =>
    // A few moves may hold no mistake, so a quick run plays out any of them.
    isAtLeast(grade, QUICK ? 'best' : 'mistake'),
  ),
);
const sample = flagged.filter((_, at) => at % Math.max(1, flagged.length / 12) < 1);
const leads = sample.map((move) =>
  advantages(move, { advisor, depth: 2, pairs: EXPERT.pairs, horizon: EXPERT.horizon }),
);
printTable(
  `An expert's mistakes and blunders, by ${EXPERT.pairs} fresh pairs of play-outs of ${EXPERT.horizon} moves`,
  [
    {
      Flagged: flagged.length,
      Sampled: sample.length,
      Confirmed: leads.filter((lead) => mean(lead) > 0).length,
      'Beyond the 95% interval': leads.filter((lead) => mean(lead) > margin(lead)).length,
    },
  ],
);

interface PlayOuts {
  readonly advisor: Advisor;
  readonly depth: number;
  readonly pairs: number;
  /** A play-out stops after this many moves, if it lives so long. */
  readonly horizon: number;
}

/** For each pair of play-outs on one stream of tiles: the best move's points less the played one's. */
function advantages({ board, best, played }: Verdict, plan: PlayOuts): number[] {
  const start = parseBoard(board);
  return Array.from({ length: plan.pairs }, (_, pair) => {
    const seed = `${board} ${pair}`;
    return playOut(start, best, seed, plan) - playOut(start, played, seed, plan);
  });
}

function playOut(start: Board, first: Direction, seed: string, plan: PlayOuts): number {
  const random = seededRandom(seed);
  const sliders = Object.fromEntries(DIRECTIONS.map((way) => [way, new Slider(way, start)]));
  let cells = Uint8Array.from(exponentsOf(start));
  let direction: Direction | null = first;
  let points = 0;
  for (let move = 0; direction && move < plan.horizon; move++) {
    const slid = new Uint8Array(cells.length);
    points += sliders[direction].slide(cells, slid);
    const cell = nthEmpty(slid, Math.floor(random.fraction() * countEmpty(slid)));
    slid[cell] = random.fraction() < CHANCE_OF_FOUR ? 2 : 1;
    cells = slid;
    direction = plan.advisor.advise(boardFromExponents(start, cells), plan).best;
  }
  return points;
}
