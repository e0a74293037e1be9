// The lesser grades of the player's view. Most moves change the chance of the goal by too little
// to measure, so they are held against the teacher. Only play-outs may call a move a mistake.
import type { LongWork } from '#2048/engine/long-work';
import { formatBoard } from '#2048/formats/position';
import { boardFromExponents } from '#2048/rules/board';
import type { GradedMove } from './result.ts';
import { holdsCorner, sumOf } from './stand-in/home.ts';
import type { Play, Player } from './stand-in/player.ts';
import { ANY_CORNER_WEIGHTS, Teacher, WORTH_GUARDING } from './stand-in/teacher.ts';

/** Shortfalls, by the teacher's scores. */
const AS_GOOD = 0.15;
const NEARLY_AS_GOOD = 1;
const GOOD = 2;
const GOOD_IN_ANY_CORNER = 0.75;

export function* gradeTechnique(
  play: Play,
  player: Player,
  teacher: Teacher,
): LongWork<void, GradedMove[]> {
  const secondOpinion = new Teacher(ANY_CORNER_WEIGHTS);
  const graded: GradedMove[] = [];
  const doubts: { at: number; shortfall: number }[] = [];
  for (const [at, played] of play.directions.entries()) {
    if (at % 64 === 0) yield;
    const home = player.homes.recent[at];
    const rows = home.turn(play.positions[at]);
    const move = home.directions.indexOf(played);
    const shortfalls = teacher.shortfalls(home, rows);
    const board = formatBoard(boardFromExponents(play.size, play.positions[at]));
    const plain = { move: at + 1, board, played, best: played };
    if (shortfalls[move] <= AS_GOOD) {
      graded.push({
        ...plain,
        grade: shortfalls.filter(Number.isFinite).length === 1 ? 'forced' : 'best',
      });
      continue;
    }
    const alsoGood = home.directions.filter(
      (_, other) =>
        shortfalls[other] > 0 && shortfalls[other] < Math.min(NEARLY_AS_GOOD, shortfalls[move]),
    );
    const best = home.directions[shortfalls.indexOf(0)];
    const leavesCorner =
      player.keepsCorner &&
      holdsCorner(rows) &&
      (rows[0] & 15) >= WORTH_GUARDING &&
      !holdsCorner(home.turn(play.positions[at + 1]));
    graded.push({
      ...plain,
      best,
      grade: leavesCorner ? 'inaccuracy' : 'good',
      ...(alsoGood.length > 0 && { alsoGood }),
    });
    if (leavesCorner || shortfalls[move] <= GOOD) continue;
    // Good play need not be the teacher's, so a move that suits another corner is let off.
    const shortfall = secondOpinion.shortfalls(home, rows)[move];
    if (shortfall > GOOD_IN_ANY_CORNER)
      doubts.push({ at, shortfall: shortfall + shortfalls[move] });
  }
  doubts.sort((first, second) => second.shortfall - first.shortfall);
  for (const { at } of doubts.slice(0, mostInaccuracies(play)))
    graded[at] = { ...graded[at], grade: 'inaccuracy' };
  return graded;
}

/**
 * Whoever gets far on a tight board can't be wrong very often, however odd their style looks to
 * the teacher. The curve lies a little above the shares of scripts whose games end at each sum.
 */
function mostInaccuracies({ size, positions, directions }: Play): number {
  if (size.rows * size.columns > 16) return directions.length;
  return Math.ceil(directions.length * 0.3 * (300 / sumOf(positions[directions.length])) ** 0.6);
}
