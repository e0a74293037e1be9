// A move's grade against perfect play, by the share of the best move's chance that it keeps.
import { DIRECTIONS, type Direction } from '#2048/rules/lines';
import { formatNumber } from '#i18n/language';
import type { Locale } from '#i18n/text';
import { directionText } from '#locales/2048';
import { gradeText } from '#locales/coach';
import { endgameText } from '#locales/endgame';
import type { EndgameChances } from './solver.ts';

/** The least share for each grade. The Tablebase has the same steps, and one more among the blunders. */
const STEPS = [
  ['best', 0.999],
  ['good', 0.99],
  ['inaccuracy', 0.975],
  ['mistake', 0.9],
] as const;
/** A table rounds its chances, so a smaller difference than this may not be real. */
const ROUNDING = 0.000_02;
/** A mistake is worth another look if it gave up this much chance. */
const LEAST_LOSS = 0.005;
const MOST_MISTAKES = 3;

export interface EndgameGrade {
  readonly played: Direction;
  readonly best: Direction;
  readonly chances: EndgameChances;
  /** The played move's chance, divided by the best move's. */
  readonly kept: number;
  readonly grade: (typeof STEPS)[number][0] | 'blunder' | 'forced';
}

export function gradeMove(chances: EndgameChances, played: Direction): EndgameGrade {
  const best = bestMove(chances) ?? played;
  const loss = lossOf({ chances, played, best });
  const kept = loss > ROUNDING ? 1 - loss / (chances[best] ?? 1) : 1;
  const [grade] = STEPS.find(([, least]) => kept >= least) ?? ['blunder' as const];
  return { played, best, chances, kept, grade: Object.keys(chances).length > 1 ? grade : 'forced' };
}

/** The moves that answer a puzzle. */
export function goodMoves(chances: EndgameChances): Direction[] {
  return DIRECTIONS.filter(
    (move) => move in chances && ['best', 'good'].includes(gradeMove(chances, move).grade),
  );
}

/** Undefined where no move is offered. */
export function bestMove(chances: EndgameChances): Direction | undefined {
  const moves = Object.entries(chances).sort(([, one], [, other]) => other - one);
  return moves.at(0)?.[0] as Direction | undefined;
}

function lossOf({
  chances,
  played,
  best,
}: Pick<EndgameGrade, 'chances' | 'played' | 'best'>): number {
  return (chances[best] ?? 0) - (chances[played] ?? 0);
}

/** The share of perfect play's chance that these moves kept together. Luck has no part in it. */
export function keptBy(moves: readonly EndgameGrade[]): number {
  return moves.reduce((share, { kept }) => share * kept, 1);
}

/** The few mistakes that cost most, in the order in which they were played. */
export function worstOf<Move extends EndgameGrade>(moves: readonly Move[]): Move[] {
  const worst = moves
    .filter((move) => ['mistake', 'blunder'].includes(move.grade) && lossOf(move) >= LEAST_LOSS)
    .sort((one, other) => lossOf(other) - lossOf(one))
    .slice(0, MOST_MISTAKES);
  return moves.filter((move) => worst.includes(move));
}

/** An exact chance is never rounded to a certainty. */
export function formatExact(chance: number, language: Locale, digits = 1): string {
  const least = 0.01 / 10 ** digits;
  const shown = chance > 0 && chance < 1 ? digits : 0;
  const percent = (share: number): string =>
    formatNumber(share, language, {
      style: 'percent',
      minimumFractionDigits: shown,
      maximumFractionDigits: shown,
    });
  if (shown > 0 && chance < least) return `<${percent(least)}`;
  return shown > 0 && chance > 1 - least ? `>${percent(1 - least)}` : percent(chance);
}

/** "Mistake: Up leaves 71.20%, and Left 82.51%." */
export function describeGrade(
  { played, best, chances, grade }: EndgameGrade,
  language: Locale,
): string {
  const names = directionText(language);
  const chanceOf = (move: Direction): string => formatExact(chances[move] ?? 0, language, 2);
  const values = {
    grade: gradeText(language)[grade],
    played: names[played],
    chance: chanceOf(played),
  };
  return grade === 'best' || grade === 'forced'
    ? endgameText(language).bestMove(values)
    : endgameText(language).worseMove({ ...values, best: names[best], bestChance: chanceOf(best) });
}
