// Whether the coach deserves trust. docs/internals/grading.md has the method.
// npx tsx bench/coach.ts [reviews] [hints] [accuracy] [--tuning] [--alone] [--player FOLDER]… [--expert FILE]
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { coach } from '#2048/coach/coaching';
import { overviewOf, solves } from '#2048/coach/grading';
import { hint } from '#2048/coach/hint';
import { Judgement } from '#2048/coach/judge';
import { explain } from '#2048/coach/reasons';
import type { Coaching } from '#2048/coach/result';
import { describeFact, describeHint } from '#2048/coach/sentences';
import { checkSentence } from '#2048/coach/testing/checker';
import { cornerPlayer, playGame, randomPlayer } from '#2048/engine/testing/players';
import { readGames } from '#2048/formats/game-file';
import { parseBoard } from '#2048/formats/notation';
import { game2048, type History2048 } from '#2048/game';
import { exponentsOf, largestTile, rowsOf } from '#2048/rules/board';
import { History } from '#core/history';
import { finishNow } from '#play/long-work';
import { mean, meanWithMargin, printTable, QUICK } from './report.ts';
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
    tuning: { type: 'boolean' },
    alone: { type: 'boolean' },
    player: { type: 'string', multiple: true },
    expert: { type: 'string' },
  },
});
const wants = (part: string) => positionals.length === 0 || positionals.includes(part);

/** Each game is coached with this many others known. */
const KNOWN = QUICK ? 1 : 5;
const POINT_PLAY_OUTS = QUICK ? 2 : 300;
const CURVE_PLAY_OUTS = QUICK ? 2 : 200;
/** The places in a game at which the chance shown is checked. */
const CURVE = [0.1, 0.35, 0.6, 0.85];
const FIRST_HINTS = QUICK ? 2 : 30;
const OPENING = 280;
const RANDOM: Script = { name: 'Random', slips: 1, likes: () => 0 };

/** Only a script can be asked to play a position again, so only it has a true chance. */
interface Subject {
  readonly name: string;
  readonly games: readonly History2048[];
  readonly script?: Script;
}

const scripts = (flags.tuning ? TUNING_SCRIPTS : HELD_OUT_SCRIPTS).slice(0, QUICK ? 1 : undefined);
const seeds = Array.from({ length: KNOWN + 1 }, (_, game) => `check ${game}`);
const subjects: Subject[] =
  flags.player?.map((folder) => ({
    name: basename(folder),
    games: readdirSync(folder).flatMap((file) => readGames(readFileSync(join(folder, file)))),
  })) ??
  scripts.map((script) => ({
    name: script.name,
    games: seeds.map((seed) => gameOf(script, seed)),
    script,
  }));

const othersOf = ({ games }: Subject, at: number) =>
  flags.alone ? [] : [...games.slice(at + 1), ...games.slice(0, at)].slice(-KNOWN);
const count = (tests: readonly boolean[]) => `${tests.filter(Boolean).length} of ${tests.length}`;

function upTo(game: History2048, moves: number): History2048 {
  const start = new History(game2048, game.options, game.seed);
  for (const move of game.moves.slice(0, moves)) start.play(move);
  return start;
}

/** A row for each subject, and one for all of them together. */
function tabulate<Check>(
  title: string,
  check: (subject: Subject, at: number) => Check[],
  rowOf: (checks: Check[]) => object,
) {
  const checks = subjects.map((one) => one.games.flatMap((_, at) => check(one, at)));
  printTable(title, [
    ...subjects.map(({ name }, at) => ({ Player: name, ...rowOf(checks[at]) })),
    { Player: 'All', ...rowOf(checks.flat()) },
  ]);
}

function checkReview(subject: Subject, at: number) {
  const [game, games] = [subject.games[at], othersOf(subject, at)];
  const coaching = finishNow(coach(game, { games }));
  if (!coaching) return [];
  const { goal, graded, turningPoints } = coaching;
  const lies = graded.flatMap((move) => {
    const why = explain(move);
    const grid = rowsOf(parseBoard(move.board));
    return describeFact({ ...move, ...why }, 'en').map(
      (sentence) => !checkSentence({ grid, sentence, rings: why.marks }).isTrue,
    );
  });
  const points = turningPoints.map((point) => {
    const { best } = finishNow(hint(upTo(game, point.move - 1), { games }));
    return {
      disagrees: best !== point.best || !solves(point, point.best) || !!solves(point, point.played),
      hasReason: point.reasons[0].kind !== 'chance',
    };
  });
  return [{ goal, lies, points, ...truthOf(subject, game, coaching) }];
}

/** What the coach says, against play-outs by the script itself, in percentage points. */
function truthOf({ script }: Subject, game: History2048, coaching: Coaching) {
  if (!script) return { gains: [], errors: [] };
  const { goal, chances, turningPoints, reachedAt = game.cursor } = coaching;
  const gains = turningPoints.map(({ board, played, best }) => {
    const [worse, better] = [played, best].map((first) =>
      trueChance(script, exponentsOf(parseBoard(board)), goal, POINT_PLAY_OUTS, first),
    );
    return 100 * (better - worse);
  });
  const errors = CURVE.map((share) => {
    const at = Math.floor(share * reachedAt);
    const truth = trueChance(script, exponentsOf(game.stateAt(at).board), goal, CURVE_PLAY_OUTS);
    return 100 * Math.abs(chances[at] - truth);
  });
  return { gains, errors: [mean(errors)] };
}

if (wants('reviews')) {
  tabulate('Reviews', checkReview, (games) => {
    const points = games.flatMap((game) => game.points);
    const gains = games.flatMap((game) => game.gains);
    return {
      Games: games.length,
      'False sentences': count(games.flatMap(({ lies }) => lies)),
      Disagreements: count(points.map(({ disagrees }) => disagrees)),
      'With a reason': count(points.map(({ hasReason }) => hasReason)),
      ...(!flags.player && {
        'Gain of each': meanWithMargin(gains),
        'Harm over 5': count(gains.map((gain) => gain < -5)),
        'Error of the chance': meanWithMargin(games.flatMap(({ errors }) => errors)),
      }),
    };
  });
}

/** The hints along a game's opening. The first game is coached as a newcomer's, with no other known. */
function checkHints(subject: Subject, at: number) {
  if (at > 2) return [];
  const games = at === 0 ? [] : othersOf(subject, at);
  const hints = Array.from({ length: FIRST_HINTS + 1 }, (_, moves) => {
    const game = upTo(subject.games[at], moves);
    const advice = finishNow(hint(game, { games }));
    return { board: game.state.board, advice, goal: advice.goal, chance: advice.moves[0].chance };
  });
  return hints.slice(1).map(({ board, advice, goal, chance = 0 }, before) => {
    const said = { sentence: describeHint(advice, 'en'), rings: advice.reason?.tiles ?? [] };
    return {
      lies: !checkSentence({ grid: rowsOf(board), ...said }).isTrue,
      jumps: goal !== hints[before].goal || Math.abs(chance - (hints[before].chance ?? 0)) > 0.1,
      isBelowRandom: chance < trueChance(RANDOM, exponentsOf(board), goal, CURVE_PLAY_OUTS),
    };
  });
}

function followHints(seed: string): History2048 {
  const most = QUICK ? 20 : 1100;
  return playGame((board) => new Judgement(board).ranked[0], {}, seed, most);
}

if (wants('hints')) {
  tabulate(`Hints in the first ${FIRST_HINTS} moves`, checkHints, (hints) => ({
    'False sentences': count(hints.map(({ lies }) => lies)),
    'Goal changes, or chance moves over 10': count(hints.map(({ jumps }) => jumps)),
    "Below random play's chance": count(hints.map(({ isBelowRandom }) => isBelowRandom)),
  }));
  const games = Array.from({ length: QUICK ? 1 : 40 }, (_, game) => followHints(`follow ${game}`));
  printTable('Following the hints', [
    { 'Made 2048': count(games.map(({ state }) => largestTile(state.board) >= 2048)) },
  ]);
}

function accuracyOf(game: History2048, moves = game.cursor): number {
  const graded = game.moves.slice(0, moves).map(({ direction }, at) => ({
    move: at + 1,
    ...new Judgement(game.stateAt(at).board).verdictOn(direction),
  }));
  return overviewOf(game.state, graded).accuracy;
}

if (wants('accuracy')) {
  const simple = Object.entries({
    Random: randomPlayer,
    'Left, down, right, up': () => cornerPlayer,
  });
  const rows = [
    ...simple.map(([name, player]) => ({
      name,
      games: seeds.map((seed) => playGame(player(seed), {}, seed)),
    })),
    ...subjects,
  ].map(({ name, games }) => [name, games.map((game) => accuracyOf(game))] as const);
  // The coach's own judgement ends at 16384.
  const expert = (flags.expert ? readGames(readFileSync(flags.expert)) : []).flatMap((game) =>
    [OPENING, 5000].map((moves) => [`Expert, ${moves} moves`, [accuracyOf(game, moves)]] as const),
  );
  printTable(
    'Accuracy',
    [...rows, ...expert].map(([Player, all]) => ({
      Player,
      Mean: mean(all),
      Lowest: Math.min(...all),
      Highest: Math.max(...all),
    })),
  );
}
