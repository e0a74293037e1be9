// An engine misjudges shapes that it never makes itself, so its word alone makes no mistake.
import type { Advisor } from '#2048/engine/advisor';
import { CHANCE_OF_FOUR, countEmpty, slidersFor } from '#2048/engine/general/grid';
import { parseBoard } from '#2048/formats/position';
import { type Board, boardFromExponents, exponentsOf } from '#2048/rules/board';
import { DIRECTIONS, type Direction } from '#2048/rules/lines';
import { seededRandom } from '#core/chance';
import { gradeOfShare, isAtLeast, shareLost } from './grading.ts';
import type { Grade, Judgement } from './result.ts';
import { clearestEscape } from './survival.ts';

/** A play-out lasts this many moves, and the engine's value of its last board stands for the rest. */
const HORIZON = 70;
/** After so many pairs of play-outs, the better move must lead by so many standard errors. */
const HURDLES = [
  { pairs: 12, errors: 0.3 },
  { pairs: 36, errors: 1.2 },
  { pairs: 100, errors: 2.5 },
];
/** The general search plays too weakly for its play-outs to judge a person. Exact risks can. */
const RISKS = [
  ['blunder', 0.5],
  ['mistake', 0.25],
  ['inaccuracy', 0.05],
] as const;
/** The network's smaller claims are too many to check, and too slight for play-outs to settle. */
const WORTH_CHECKING = 0.1;

/** The judgement, with its grade made milder unless it is borne out. */
export function confirmed(advisor: Advisor, judgement: Judgement, isOutplayed: boolean): Judgement {
  if (advisor.method === 'exact' || !isAtLeast(judgement.grade, 'inaccuracy')) return judgement;
  const board = parseBoard(judgement.board);
  // Whoever outplays the stand-in on a tight board may well know more than an estimate.
  const unproved = isOutplayed && board.items.length <= 16 ? 'good' : 'inaccuracy';
  const grade =
    (advisor.method === 'network'
      ? byPlayOuts(advisor, board, judgement)
      : byRisk(board, judgement)) ?? unproved;
  return isAtLeast(judgement.grade, grade) ? { ...judgement, grade } : judgement;
}

function byRisk(board: Board, judgement: Judgement): Grade | undefined {
  const escape = clearestEscape(board, judgement);
  const gap = escape ? escape.risk - escape.saferRisk : 0;
  return RISKS.find(([, least]) => gap >= least)?.[0];
}

function byPlayOuts(advisor: Advisor, board: Board, judgement: Judgement): Grade | undefined {
  if (shareLost(judgement) < WORTH_CHECKING) return undefined;
  const leads: number[] = [];
  let total = 0;
  for (const { pairs, errors } of HURDLES) {
    while (leads.length < pairs) {
      const seed = `${judgement.board} ${leads.length}`;
      const [better, worse] = [judgement.best, judgement.played].map((first) =>
        playOut(advisor, board, first, seed),
      );
      leads.push(better - worse);
      total += better;
    }
    const lead = leads.reduce((sum, one) => sum + one) / pairs;
    const error = Math.sqrt(
      leads.reduce((sum, one) => sum + (one - lead) ** 2, 0) / (pairs - 1) / pairs,
    );
    const isSlight = lead + error < (WORTH_CHECKING * total) / pairs;
    if (isSlight || lead <= errors * error) return lead > error ? 'inaccuracy' : 'good';
  }
  return gradeOfShare(leads.reduce((sum, one) => sum + one) / total, 'network');
}

/** The points that the engine makes after `first`. With no search it would stumble where people don't. */
function playOut(advisor: Advisor, start: Board, first: Direction, seed: string): number {
  const random = seededRandom(seed);
  const sliders = slidersFor(start);
  let cells = Uint8Array.from(exponentsOf(start));
  let next = { direction: first, value: 0 };
  let points = 0;
  for (let move = 0; move < HORIZON; move++) {
    const slid = new Uint8Array(cells.length);
    points += sliders[DIRECTIONS.indexOf(next.direction)].slide(cells, slid);
    let skipped = Math.floor(random.fraction() * countEmpty(slid));
    slid[slid.findIndex((tile) => tile === 0 && skipped-- === 0)] =
      random.fraction() < CHANCE_OF_FOUR ? 2 : 1;
    cells = slid;
    const { moves } = advisor.advise(boardFromExponents(start, cells), { depth: 2 });
    if (moves.length === 0) return points;
    [next] = moves;
  }
  return points + next.value;
}
