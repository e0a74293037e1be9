// An analysis in plain words, with its numbers, chances and times as people say them.

import { formatNumber as formatIn, formatList } from '#i18n/language';
import type { Locale } from '#i18n/text';
import { analysisText } from '#locales/analysis';
import { formatRoll } from '#snakes/formats/typed';
import { sum } from '#snakes/rules/dice';
import { USUAL_RIVALS } from './luck.ts';
import type { Analysis, Figure, PlayersAnalysis } from './result.ts';

/** Each unit's length in minutes, and the amount from which the next unit is used. */
const TIME_UNITS: readonly { unit: string; minutes: number; most: number }[] = [
  { unit: 'second', minutes: 1 / 60, most: 90 },
  { unit: 'minute', minutes: 1, most: 120 },
  { unit: 'hour', minutes: 60, most: 48 },
  { unit: 'day', minutes: 1440, most: 730 },
];
const YEAR = { unit: 'year', minutes: 525_960 } as const;
const MOST_LISTED = 12;

/** The sentences that matter most come first, so a short summary may stop after one or two. */
export function describeAnalysis(analysis: Analysis, language: Locale): string[] {
  const say = analysisText(language);
  const { players, rolls, turns } = analysis;
  const game = rolls.shortestGame;
  return [
    describeObstacle(analysis, language),
    ...(describeLength(players, language) ?? describeEndless(analysis, language)),
    describeQuestions(players, language),
    describeSeats(players, language),
    describeChanceAhead(analysis.chanceAhead ?? null, language),
    players.margin &&
      say.simulated({
        games: players.margin.games,
        margin: formatChance(Math.max(...players.margin.winProbability), language),
      }),
    game && say.shortest({ count: game.length, rolls: formatSequence(game.map(formatRoll)) }),
    turns.meanExact === null && turns.mean !== null && say.noFraction,
  ].filter((sentence) => typeof sentence === 'string');
}

/** Why a token may never finish, with the squares. Undefined where every token does. */
export function describeObstacle(
  { obstacle, finishProbability }: Pick<Analysis, 'obstacle' | 'finishProbability'>,
  language: Locale,
): string | undefined {
  const say = analysisText(language);
  if (!obstacle) return undefined;
  if (obstacle.kind === 'never-right') return say.neverRight;
  if (obstacle.kind === 'loop') {
    return say[finishProbability ? 'mayLoop' : 'loop']({
      squares: formatSequence(obstacle.squares),
    });
  }
  if (obstacle.kind === 'trap') {
    const { squares } = obstacle;
    const share = finishProbability === null ? 'unknown' : formatRisk(finishProbability, language);
    return say.trap({ count: squares.length, squares: formatSquares(squares, language), share });
  }
  const { furthest, snakes } = obstacle;
  if (snakes.length === 0) return say.stranded({ furthest });
  return say.blocked({ furthest, snakes: formatSquares(snakes, language) });
}

/** What a change of the rules or the board does to the length of a game. */
export function describeChange(before: Analysis, after: Analysis, language: Locale): string {
  const say = analysisText(language);
  const [old, now] = [before.players.minutes.mean, after.players.minutes.mean];
  if (now === null) {
    if (old === null) return say.incomparable;
    return chanceOfWinner(after.players) === null ? say.outOfReach : say.breaks;
  }
  if (old === null) return say.mends({ time: formatDuration(now, language) });
  const change = Math.abs(now - old);
  if (change / old < 0.0005) return say.same;
  const share = `${formatNumber((100 * change) / old, language)}%`;
  return say[now > old ? 'longer' : 'shorter']({ time: formatDuration(change, language), share });
}

/** For the usual rivals. Undefined where the chance is not known. */
export function describeChanceAhead(chance: Figure, language: Locale): string | undefined {
  if (chance === null) return undefined;
  return analysisText(language).ahead({
    chance: formatChance(chance, language),
    better: formatChance(USUAL_RIVALS.better, language),
    worse: formatChance(USUAL_RIVALS.worse, language),
    questions: USUAL_RIVALS.questions,
  });
}

function chanceOfWinner({ winProbability }: PlayersAnalysis): number | null {
  return winProbability.every((chance) => chance !== null) ? sum(winProbability) : null;
}

function describeLength(players: PlayersAnalysis, language: Locale): string[] | undefined {
  const say = analysisText(language);
  const { count, meanTurns, minutes, turns, secondsPerTurn } = players;
  if (meanTurns === null || minutes.mean === null) return undefined;
  const [game, time] = [say.game({ players: count }), formatDuration(minutes.mean, language)];
  if (turns.distribution[meanTurns] === 1)
    return [say.takes({ game, time }), say.fixedTurns({ turns: meanTurns })];
  const long = formatDuration(minutes.p90 ?? minutes.mean, language);
  return [
    long === time ? say.takes({ game, time }) : say.takesWithTail({ game, time, long }),
    say.averageTurns({
      turns: formatNumber(meanTurns, language),
      seconds: formatNumber(secondsPerTurn, language),
    }),
  ];
}

function describeQuestions(players: PlayersAnalysis, language: Locale): string | undefined {
  const { meanQuestions, secondsPerQuestion = 0, right = 0 } = players;
  if (!meanQuestions) return undefined;
  return analysisText(language).questions({
    count: formatNumber(meanQuestions, language),
    seconds: formatNumber(secondsPerQuestion, language),
    right: formatChance(right, language),
  });
}

function describeEndless({ players, obstacle }: Analysis, language: Locale): string[] {
  const say = analysisText(language);
  const ends = chanceOfWinner(players);
  if (ends === 0) return [say.neverEnds];
  const { median } = players.minutes;
  if (ends === null || !obstacle) return [say.outOfReach];
  const endless = say.mayNotEnd({ share: formatRisk(ends, language) });
  return median === null
    ? [endless]
    : [endless, say.halfEnd({ time: formatDuration(median, language) })];
}

function describeSeats({ winProbability }: PlayersAnalysis, language: Locale): string | undefined {
  const say = analysisText(language);
  const [first, last] = [winProbability[0], winProbability[winProbability.length - 1]];
  if (winProbability.length === 1 || first === null || last === null) return undefined;
  if (winProbability.every((chance) => chance === 0)) return undefined;
  const certain = winProbability.indexOf(1);
  return certain >= 0
    ? say.winner({ seat: certain + 1 })
    : say.seats({ first: formatChance(first, language), last: formatChance(last, language) });
}

export function formatNumber(value: number, language: Locale, decimals = 1): string {
  if (Math.abs(value) >= 1e15) return value.toExponential(2);
  return formatIn(value, language, { maximumFractionDigits: decimals });
}

/** Never rounds a chance that is possible to 0%, or one that isn't certain to 100%. */
export function formatChance(chance: number, language: Locale): string {
  if (chance > 0 && chance < 0.0005) return `<${formatNumber(0.1, language)}%`;
  if (chance >= 0.9995 && chance < 1 - 1e-12) return `>${formatNumber(99.9, language)}%`;
  return `${formatNumber(chance * 100, language)}%`;
}

/** The chance of not finishing, which is known to be possible even if it rounds to 0. */
function formatRisk(finishes: number, language: Locale): string {
  return formatChance(Math.max(1 - finishes, Number.MIN_VALUE), language);
}

/** "9 minutes", in the unit that suits the size. */
export function formatDuration(minutes: number, language: Locale): string {
  const scale = TIME_UNITS.find((unit) => minutes < unit.minutes * unit.most) ?? YEAR;
  const amount = minutes / scale.minutes;
  return analysisText(language).duration({
    amount: Number(amount.toFixed(amount < 3 ? 1 : 0)),
    unit: scale.unit,
  });
}

/** Rising squares, with runs joined: "7, 9 and 94–99". */
export function formatSquares(squares: readonly number[], language: Locale): string {
  const firsts = squares.filter((square, index) => squares[index - 1] !== square - 1);
  const lasts = squares.filter((square, index) => squares[index + 1] !== square + 1);
  const runs = firsts.map((first, run) =>
    first === lasts[run] ? `${first}` : `${first}–${lasts[run]}`,
  );
  const { list, more } = analysisText(language);
  const unlisted = runs.length - MOST_LISTED;
  return formatList(
    unlisted > 0 ? [...runs.slice(0, MOST_LISTED), more({ count: unlisted })] : runs,
    list,
  );
}

/** The beginning of a list whose order matters. */
function formatSequence(items: readonly (string | number)[]): string {
  const shown = items.slice(0, 2 * MOST_LISTED);
  return `${shown.join(' ')}${shown.length < items.length ? ' …' : ''}`;
}
