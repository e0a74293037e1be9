// Whether the coach deserves trust, and how long it takes. docs/internals/grading.md has the method.
// npx tsx bench/coach.ts [advice] [accuracy] [hints] [expert] [--games N] [--tuning] [--replay FILE]
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { coach } from '#2048/coach/coaching';
import { engineReview } from '#2048/coach/engine-review';
import { playOf } from '#2048/coach/game';
import { isAtLeast } from '#2048/coach/grading';
import { rankMoves } from '#2048/coach/hint';
import type { Verdict } from '#2048/coach/result';
import { review } from '#2048/coach/review';
import { holdsCorner, homesOf } from '#2048/coach/stand-in/home';
import { Teacher } from '#2048/coach/stand-in/teacher';
import { deathRisks } from '#2048/coach/survival';
import { type Advisor, NETWORK_FILE } from '#2048/engine/advisor';
import { CHANCE_OF_FOUR, countEmpty, nthEmpty, Slider } from '#2048/engine/grid';
import { loadNetwork } from '#2048/engine/network/advisor';
import {
  cornerPlayer,
  enginePlayer,
  noisyPlayer,
  playGame,
  randomPlayer,
} from '#2048/engine/testing/players';
import { readGames } from '#2048/formats/game-file';
import { parseBoard } from '#2048/formats/notation';
import { game2048, type History2048 } from '#2048/game';
import { type Board, boardFromExponents, exponentsOf, largestTile } from '#2048/rules/board';
import { DIRECTIONS, type Direction } from '#2048/rules/lines';
import { checkOptions } from '#2048/rules/play';
import { seededRandom } from '#core/chance';
import { History } from '#core/history';
import { finishNow } from '#play/long-work';
import { margin, mean, meanWithMargin, percentile, printTable, QUICK } from './report.ts';
import {
  gameOf,
  HELD_OUT_SCRIPTS,
  type Script,
  TUNING_SCRIPTS,
  trueChance,
} from './scripted-players.ts';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: QUICK ? '1' : '8' },
    tuning: { type: 'boolean' },
    replay: { type: 'string' },
  },
});
const wants = (part: string) => positionals.length === 0 || positionals.includes(part);
const seeds = (count: number) => Array.from({ length: count }, (_, game) => `check ${game}`);
const network = () =>
  loadNetwork(readFileSync(new URL(`../public/${NETWORK_FILE}`, import.meta.url)));

const ENDING = 12;
/** The times are of games with at least this many moves. */
const LONG_GAME = QUICK ? 0 : 800;
const ACCURACY_GAMES = QUICK ? 1 : 3;
const EXPERT = QUICK
  ? { games: 1, moves: 4, pairs: 2, horizon: 10 }
  : { games: 4, moves: undefined, pairs: 60, horizon: 400 };
const POINT_PLAY_OUTS = QUICK ? 2 : 200;
const CURVE_PLAY_OUTS = QUICK ? 2 : 100;
/** The places in a game at which the chance shown is checked. */
const CURVE = [0.1, 0.35, 0.6, 0.85];

/** One lost game: what the coach says, against play-outs by the script itself. */
function checkAdvice(script: Script, game: History2048) {
  const start = process.cpuUsage();
  const seconds = () => process.cpuUsage(start).user / 1e6;
  const work = coach(game);
  const drafts: number[] = [];
  let step = work.next();
  for (; !step.done; step = work.next()) if (step.value.draft) drafts.push(seconds());
  const times = { moves: game.cursor, first: drafts[0], graph: drafts[1], all: seconds() };
  if (!step.value) return undefined;
  const { goal, chances, turningPoints } = step.value;
  const points = turningPoints.map(({ board, played, best, move, reasons }) => {
    const [worse, better] = [played, best].map((first) =>
      trueChance(script, exponentsOf(parseBoard(board)), goal, POINT_PLAY_OUTS, first),
    );
    return {
      gain: 100 * (better - worse),
      isEarly: move <= game.cursor - ENDING,
      hasReason: reasons[0].kind !== 'chance',
    };
  });
  const errors = CURVE.map((share) => {
    const at = Math.floor(share * game.cursor);
    return (
      100 *
      Math.abs(
        chances[at] -
          trueChance(script, exponentsOf(game.stateAt(at).board), goal, CURVE_PLAY_OUTS),
      )
    );
  });
  return { goal, points, error: mean(errors), times };
}

function adviceRow(name: string, checks: ReturnType<typeof checkAdvice>[]) {
  const games = checks.filter((check) => check !== undefined);
  const points = games.flatMap((game) => game.points);
  const early = games.map((game) =>
    game.points.reduce((sum, { gain, isEarly }) => sum + (isEarly ? gain : 0), 0),
  );
  const share = (test: (point: (typeof points)[number]) => boolean) =>
    `${points.filter(test).length} of ${points.length}`;
  return {
    Script: name,
    'Games coached': `${games.length} of ${checks.length}`,
    'Median goal': percentile(
      games.map(({ goal }) => goal),
      0.5,
    ),
    'Early gain a game': meanWithMargin(early),
    'Gain of each': meanWithMargin(points.map(({ gain }) => gain)),
    'Harm over 5': share(({ gain }) => gain < -5),
    'With a reason': share(({ hasReason }) => hasReason),
    'Error of the chance': meanWithMargin(games.map(({ error }) => error)),
  };
}

if (wants('advice')) {
  const scripts = (flags.tuning ? TUNING_SCRIPTS : HELD_OUT_SCRIPTS).slice(
    0,
    QUICK ? 1 : undefined,
  );
  const checks = scripts.map((script) =>
    seeds(Number(flags.games)).map((seed) => checkAdvice(script, gameOf(script, seed))),
  );
  printTable('Advice, in percentage points of the chance of the goal', [
    ...scripts.map(({ name }, at) => adviceRow(name, checks[at])),
    adviceRow('All', checks.flat()),
  ]);
  const long = checks
    .flat()
    .flatMap((check) => (check && check.times.moves >= LONG_GAME ? [check.times] : []));
  const seconds = (part: 'first' | 'graph' | 'all', share: number) =>
    percentile(
      long.map((times) => times[part]),
      share,
    );
  printTable(
    `CPU seconds to review ${long.length} games, of ${mean(long.map(({ moves }) => moves)).toFixed(0)} moves on average`,
    [0.5, 1].map((share) => ({
      Game: share < 1 ? 'Median' : 'Slowest',
      Grades: seconds('first', share),
      Graph: seconds('graph', share),
      All: seconds('all', share),
    })),
  );
}

if (wants('accuracy')) {
  const advisor = await network();
  const engine = enginePlayer(advisor, { depth: 1 });
  const most = QUICK ? 6 : undefined;
  const players: Record<string, (seed: string) => History2048> = {
    Random: (seed) => playGame(randomPlayer(seed), {}, seed, most),
    'Left, down, right, up': (seed) => playGame(cornerPlayer, {}, seed, most),
    ...Object.fromEntries(
      [0, 4].map((at) => [
        HELD_OUT_SCRIPTS[at].name,
        (seed: string) => gameOf(HELD_OUT_SCRIPTS[at], seed, most),
      ]),
    ),
    'The engine, with 10% random moves': (seed) =>
      playGame(noisyPlayer(engine, seed), {}, seed, most),
    'The engine, first 1,000 moves': (seed) => playGame(engine, {}, seed, most ?? 1000),
  };
  const rows = Object.entries(players).map(([name, play]) => {
    const reviews = seeds(ACCURACY_GAMES).map((seed) =>
      finishNow(review(play(seed), advisor, QUICK ? { goal: 8 } : {})),
    );
    const accuracies = reviews.map(({ accuracy }) => accuracy);
    return {
      Player: name,
      'Mean moves': mean(reviews.map(({ moves }) => moves)),
      "In the engine's view": reviews.filter(({ view }) => view === 'engine').length,
      'Mean accuracy': mean(accuracies),
      Lowest: Math.min(...accuracies),
      Highest: Math.max(...accuracies),
    };
  });
  printTable(`Accuracy on 4x4, in ${ACCURACY_GAMES} games each`, rows);
}

/** Follows the hints' teacher to 2048. A hint's play-outs, which seldom overrule it, are left out. */
function followHints(seed: string) {
  const teacher = new Teacher();
  const game = new History(game2048, checkOptions(QUICK ? { target: 128 } : {}), seed);
  const positions = [...playOf(game).positions];
  const corners: string[] = [];
  let held = 0;
  while (!game.state.over && !game.state.won) {
    const { board } = game.state;
    const home = homesOf(board, positions.slice(-100)).recent.at(-1);
    game.play({ direction: rankMoves(teacher, home, board, deathRisks(board, 3)).allowed[0] });
    positions.push(exponentsOf(game.state.board));
    held += Number(holdsCorner(home.turn(exponentsOf(game.state.board))));
    if (largestTile(board) >= 64) corners.push(JSON.stringify(home.corner));
  }
  const changes = corners.filter((corner, at) => at > 0 && corner !== corners[at - 1]).length;
  return { won: game.state.won, changes, held: held / game.cursor };
}

if (wants('hints')) {
  const games = seeds(Number(flags.games)).map(followHints);
  printTable('Following the hints', [
    {
      'Made 2048': `${games.filter(({ won }) => won).length} of ${games.length}`,
      'Changes of corner, in all': games.reduce((sum, { changes }) => sum + changes, 0),
      'Moves that end with the corner held, %': 100 * mean(games.map(({ held }) => held)),
    },
  ]);
}

if (wants('expert')) {
  const advisor = await network();
  const slipping = noisyPlayer(enginePlayer(advisor, { depth: 1 }), 'expert');
  const games = flags.replay
    ? readGames(readFileSync(flags.replay))
    : seeds(EXPERT.games).map((seed) =>
        playGame(slipping, { board: parseBoard('dcb0100010000000') }, seed, EXPERT.moves),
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
}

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
