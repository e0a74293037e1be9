// A game's options as the query of a link.

import { quote } from '#core/input';
import { within } from '#core/input-error';
import { packText, type Query, unpackText } from '#core/packed-text';
import { refuse } from '#locales/snakes-link';
import { type Board, BUILT_IN_BOARDS } from '#snakes/rules/board';
import { askedQuestions, type Course, createCourse, type Rules } from '#snakes/rules/house-rules';
import { checkOptions, checkPlayerCount, type GameOptions, type Player } from '#snakes/rules/play';
import { withoutSquareless, withRules } from '#snakes/rules/spread';
import { type BoardPlan, fromPlanData, toBoardData, toPlanData } from './board-data.ts';
import { formatRules, parseSwitch, withRuleFlags } from './rule-flags.ts';
import { parseNumber } from './typed.ts';

export async function formatLink({ players, realDice, ...course }: GameOptions): Promise<Query> {
  const names = players.map(({ name }) => name.replace(/[\\,]/g, '\\$&'));
  const computers = players.flatMap(({ computer }, seat) => (computer ? seat + 1 : []));
  return {
    // A saved game is found by its options, so even questions that it never asks are kept here.
    ...(await formatPlanLink({ course })),
    players: players.length,
    names: names.some(Boolean) ? names.join() : undefined,
    computers: computers.join() || undefined,
    'real-dice': realDice ? 'true' : undefined,
  };
}

export async function parseLink(query: URLSearchParams): Promise<GameOptions> {
  const realDice = parseSwitch('real-dice', query.get('real-dice')?.toLowerCase() ?? 'false');
  const { course, pace } = await parsePlanLink(query);
  // Unless the board says how many it is for, a person plays a computer, or another in a quiz.
  const usual = pace?.players ?? [{}, { computer: askedQuestions(course).length === 0 }];
  return checkOptions({ ...course, players: parsePlayers(query) ?? usual, realDice });
}

/** Equal for boards that are drawn and played alike. */
function boardText(board: Board): string {
  return JSON.stringify(toBoardData(createCourse(board)));
}

export function builtInName(board: Board): string | undefined {
  return [...BUILT_IN_BOARDS].find(([, builtIn]) => isSameBoard(builtIn, board))?.[0];
}

/** The titles are compared first, since writing out a long list of questions takes time. */
function isSameBoard(one: Board, other: Board): boolean {
  return one.title === other.title && boardText(one) === boardText(other);
}

export function isSameRules(one: Rules, other: Rules): boolean {
  return Object.keys(formatRules(one, other)).length === 0;
}

/** Whether a game's board is this one, perhaps with its questions moved to suit the game's rules. */
export function isPlayedIn(course: Course, game: Course): boolean {
  const { rules } = game;
  const played = withoutSquareless(game).board;
  return (
    course.board.title === played.title &&
    [{ board: course.board, rules }, withRules(course, rules)].some((each) =>
      isSameBoard(withoutSquareless(each).board, played),
    )
  );
}

/**
 * Whether a saved game is a link's, as its players went on to set it up. A link that names nobody
 * leaves the names to them. A link to someone's own board is handed to groups of any size, so it
 * leaves the seats and the dice to them too, unless it asks for a computer or for real dice.
 */
export function isSetUpFrom(linked: GameOptions, saved: GameOptions): boolean {
  const seatsOf = ({ players, realDice }: GameOptions): string =>
    JSON.stringify([players.map(({ computer }) => computer), realDice]);
  const leavesSeats =
    !builtInName(linked.board) &&
    !linked.realDice &&
    linked.players.every(({ computer }) => !computer);
  return (
    linked.players.every(({ name }) => !name) &&
    (leavesSeats || seatsOf(linked) === seatsOf(saved)) &&
    isSameRules(linked.rules, saved.rules) &&
    isSameBoard(linked.board, saved.board)
  );
}

/** It leaves out the questions that a game never asks. */
export function formatCourseLink(course: Course): Promise<Query> {
  return formatPlanLink({ course: withoutSquareless(course) });
}

/** The rules are not packed with the board, so that people can read and change them in the link. */
export async function formatPlanLink(plan: BoardPlan): Promise<Query> {
  const { board, rules } = plan.course;
  const text = JSON.stringify(toPlanData({ ...plan, course: createCourse(board) }));
  const name = text === boardText(board) ? builtInName(board) : undefined;
  return { board: name ?? (await packText(text)), ...formatRules(rules) };
}

export async function parsePlanLink(query: URLSearchParams): Promise<BoardPlan> {
  const plan = await parseBoard(query.get('board') ?? 'classic');
  return { ...plan, course: withRuleFlags(plan.course, Object.fromEntries(query)) };
}

async function parseBoard(text: string): Promise<BoardPlan> {
  const builtIn = BUILT_IN_BOARDS.get(text.toLowerCase());
  if (builtIn) return { course: createCourse(builtIn) };
  if (!/^\d+\./.test(text)) throw refuse('no-such-board', { name: quote(text) });
  const json = await unpackText(text);
  try {
    return fromPlanData(JSON.parse(json));
  } catch (error) {
    throw error instanceof SyntaxError ? refuse('damaged-board') : error;
  }
}

function parsePlayers(query: URLSearchParams): Player[] | undefined {
  const [players, nameList, seatList] = ['players', 'names', 'computers'].map((key) =>
    query.get(key),
  );
  if (players === null && nameList === null && seatList === null) return undefined;
  const names = nameList === null ? [] : splitNames(nameList);
  const computers = seatList
    ? seatList.split(',').map((seat) => parseCount('computers', seat))
    : [];
  const highest = computers.reduce((most, seat) => Math.max(most, seat), names.length);
  const count = checkPlayerCount(players === null ? highest : parseCount('players', players));
  const stray = [...computers, Math.max(1, names.length)].find(
    (seat) => !Number.isInteger(seat) || seat < 1 || seat > count,
  );
  if (stray !== undefined) throw refuse('no-such-player', { seat: stray, count });
  return Array.from({ length: count }, (_, seat) => ({
    name: names.at(seat) ?? '',
    computer: computers.includes(seat + 1),
  }));
}

/** A backslash keeps the next character, such as a comma, in the name. */
function splitNames(list: string): string[] {
  const names = [''];
  for (const [piece] of list.matchAll(/\\?./gs)) {
    if (piece === ',') names.push('');
    else names[names.length - 1] += piece.at(-1);
  }
  return names;
}

function parseCount(key: string, text: string): number {
  return within({ named: key }, () => parseNumber(text));
}
