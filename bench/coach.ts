// Whether the coach's grades deserve trust, and how long a review takes. See docs/coach.md.
import { readFileSync } from 'node:fs';
import type { Review } from '#2048/coach/result';
import { review } from '#2048/coach/review';
import type { Advisor } from '#2048/engine/advisor';
import { generalAdvisor } from '#2048/engine/general/general-advisor';
import { finishNow } from '#2048/engine/long-work';
import { methodFor, NETWORK_FILE } from '#2048/engine/method';
import { loadNetwork } from '#2048/engine/network/advisor';
import { ExactAdvisor } from '#2048/engine/solver/exact-advisor';
import {
  carelessPlayer,
  cornerPlayer,
  enginePlayer,
  type Player,
  playGame,
  randomPlayer,
} from '#2048/engine/testing/players';
import type { History2048 } from '#2048/game';
import type { Size } from '#2048/rules/gameboard';
import { formatSize } from '#2048/rules/options';
import { margin, mean } from './margin.ts';
import { advantages, type PlayOuts } from './play-outs.ts';
import { medianMs, printTable } from './report.ts';

const network = await loadNetwork(
  readFileSync(new URL(`../public/${NETWORK_FILE}`, import.meta.url)),
);
const general = generalAdvisor();
const exact = new ExactAdvisor();

const BLUNDERS_PER_PLAYER = 20;
const PLAY_OUTS: PlayOuts = { advisor: network, depth: 1, pairs: 60, horizon: 400 };

const engine = (depth: number): Player => enginePlayer(network, { depth });
const reviewOf = (game: History2048, advisor: Advisor = network): Review =>
  finishNow(review(game, advisor));
const seeds = (count: number): string[] =>
  Array.from({ length: count }, (_, game) => `coach ${game}`);

function reviewGames(
  player: (seed: string) => Player,
  count: number,
  mostMoves?: number,
): Review[] {
  return seeds(count).map((seed) => reviewOf(playGame(player(seed), {}, seed, mostMoves)));
}

function accuracyRow([name, reviews]: [string, Review[]]) {
  const accuracies = reviews.map(({ accuracy }) => accuracy);
  return {
    Player: name,
    Games: reviews.length,
    'Mean moves': mean(reviews.map(({ moves }) => moves)),
    'Mean accuracy': mean(accuracies),
    Lowest: Math.min(...accuracies),
    Highest: Math.max(...accuracies),
    'Blunders a game': mean(reviews.map(({ counts }) => counts.blunder)),
  };
}

function blunderRow([name, reviews]: [string, Review[]]) {
  const flagged = reviews.flatMap(({ judged }) =>
    judged.filter(({ grade }) => grade === 'blunder'),
  );
  const step = Math.max(1, flagged.length / BLUNDERS_PER_PLAYER);
  const sample = flagged.filter((_, index) => index % step < 1);
  const results = sample.map((blunder) => advantages(blunder, PLAY_OUTS));
  return {
    Player: name,
    Flagged: flagged.length,
    Sampled: sample.length,
    Confirmed: results.filter((result) => mean(result) > 0).length,
    'Confirmed beyond the 95% interval': results.filter((result) => mean(result) > margin(result))
      .length,
  };
}

/** The strong player is the general search, which is not the judge where a better one exists. */
function sizeRow(size: Size) {
  const cells = size.rows * size.columns;
  const advisor = { exact, network, general }[methodFor(size, false)];
  const [games, moves] = cells <= 16 ? [5, 100] : [1, 60];
  const [strong, random] = [() => enginePlayer(general), randomPlayer].map((player) =>
    mean(
      seeds(games).map(
        (seed) => reviewOf(playGame(player(seed), { size }, seed, moves), advisor).accuracy,
      ),
    ),
  );
  return {
    Size: formatSize(size),
    Judge: advisor.method,
    Strong: strong,
    Random: random,
    Gap: strong - random,
  };
}

/** Few games last 40,000 moves, so whole games are added up until they hold that many. */
function speedRow(name: string, player: (seed: string) => Player, moves: number, advisor: Advisor) {
  const games: History2048[] = [];
  for (let left = moves; left > 0; left -= games[0].cursor) {
    const seed = `speed ${games.length}`;
    games.unshift(playGame(player(seed), {}, seed, left));
  }
  const ms = medianMs(() => games.map((game) => reviewOf(game, advisor)), 1);
  return {
    Player: name,
    Judge: advisor.method,
    Moves: moves,
    Games: games.length,
    Seconds: ms / 1000,
  };
}

const careless = (seed: string): Player => carelessPlayer(engine(2), seed);
const weak = Object.entries({
  Random: reviewGames(randomPlayer, 20),
  'Corner strategy': reviewGames(() => cornerPlayer, 20),
  'Engine with 10% random moves': reviewGames(careless, 10),
});
const strong = [1, 2, 3].map((depth): [string, Review[]] => [
  `Engine at depth ${depth}, first 3,000 moves`,
  reviewGames(() => engine(depth), 3, 3000),
]);
printTable('Accuracy on 4x4', [...weak, ...strong].map(accuracyRow));
printTable(
  `Blunders, by ${PLAY_OUTS.pairs} paired play-outs of ${PLAY_OUTS.horizon} moves`,
  weak.map(blunderRow),
);

const SIDES = [2, 3, 4, 5, 6, 7, 8];
const shapes = SIDES.flatMap((rows) =>
  SIDES.filter((columns) => columns >= rows).map((columns) => ({ rows, columns })),
);
const byGap = shapes.map(sizeRow).sort((first, second) => first.Gap - second.Gap);
printTable(
  `Strong against random play: the narrowest gaps among all ${shapes.length} shapes`,
  byGap.slice(0, 5),
);

printTable('Time to review 4x4', [
  speedRow('Engine with 10% random moves', careless, 1000, network),
  speedRow('Engine with 10% random moves', careless, 1000, general),
  speedRow('Engine at depth 1', () => engine(1), 40_000, network),
]);
