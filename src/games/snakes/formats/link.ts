// A game's options as the query of a link.

import { packText, type Query, unpackText } from '#core/packed-text';
import { within } from '#core/place';
import { quote } from '#core/text';
import { refuse } from '#locales/snakes-link';
import type { Board } from '#snakes/rules/board';
import { BUILT_IN_BOARDS } from '#snakes/rules/built-in';
import { type Course, createCourse } from '#snakes/rules/house-rules';
import {
  checkOptions,
  checkPlayerCount,
  type GameOptions,
  type Player,
} from '#snakes/rules/options';
import { fromBoardData, toBoardData } from './board-data.ts';
import { formatRules, parseSwitch, withRuleFlags } from './rule-flags.ts';
import { parseNumber } from './typed-number.ts';

/** Where a link says nothing of players, there is someone to play against. */
const USUAL_PLAYERS: readonly Player[] = [
  { name: '', computer: false },
  { name: '', computer: true },
];

/** Equal for boards that are drawn and played alike. */
export function boardText(board: Board): string {
  return JSON.stringify(toBoardData(createCourse(board)));
}

export function builtInName(board: Board): string | undefined {
  const text = boardText(board);
  return [...BUILT_IN_BOARDS].find(([, builtIn]) => boardText(builtIn) === text)?.[0];
}

export async function formatCourseLink({ board, rules }: Course): Promise<Query> {
  return { board: builtInName(board) ?? (await packText(boardText(board))), ...formatRules(rules) };
}

export async function parseCourseLink(query: URLSearchParams): Promise<Course> {
  return withRuleFlags(
    await parseBoard(query.get('board') ?? 'classic'),
    Object.fromEntries(query),
  );
}

async function parseBoard(text: string): Promise<Course> {
  const builtIn = BUILT_IN_BOARDS.get(text.toLowerCase());
  if (builtIn) return createCourse(builtIn);
  if (!/^\d+\./.test(text)) throw refuse('no-such-board', { name: quote(text) });
  const json = await unpackText(text);
  try {
    return fromBoardData(JSON.parse(json));
  } catch (error) {
    throw error instanceof SyntaxError ? refuse('damaged-board') : error;
  }
}

export async function formatLink({ players, realDice, ...course }: GameOptions): Promise<Query> {
  const names = players.map(({ name }) => name.replace(/[\\,]/g, '\\$&'));
  const computers = players.flatMap(({ computer }, seat) => (computer ? seat + 1 : []));
  return {
    ...(await formatCourseLink(course)),
    players: players.length,
    names: names.some(Boolean) ? names.join() : undefined,
    computers: computers.join() || undefined,
    'real-dice': realDice ? 'true' : undefined,
  };
}

export async function parseLink(query: URLSearchParams): Promise<GameOptions> {
  const realDice = parseSwitch('real-dice', query.get('real-dice')?.toLowerCase() ?? 'false');
  return checkOptions({
    ...(await parseCourseLink(query)),
    players: parsePlayers(query),
    realDice,
  });
}

function parsePlayers(query: URLSearchParams): readonly Player[] {
  const [players, nameList, seatList] = ['players', 'names', 'computers'].map((key) =>
    query.get(key),
  );
  if (players === null && nameList === null && seatList === null) return USUAL_PLAYERS;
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
