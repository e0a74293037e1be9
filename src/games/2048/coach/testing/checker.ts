// Checks the coach's English sentences as a literal-minded player would read them. It imports
// nothing and has its own slide, so that it can't share a mistake with the coach.

export interface Said {
  /** Tile values, with 0 for an empty cell. */
  grid: number[][];
  sentence: string;
  /** Cells of the board before the move, counted from 0 at the top left. */
  rings: readonly { row: number; column: number }[];
}

/** Cells are numbered in reading order, and a tile is known by the cell that it started in. */
interface Board {
  readonly rows: number;
  readonly columns: number;
  readonly values: readonly number[];
}

/** A board after a slide and before the new tile. */
interface Slid extends Board {
  readonly move: string;
  readonly before: Board;
  /** Where each starting tile, or what it merged into, is now. */
  readonly cellOf: readonly number[];
}

const MOVES = ['Up', 'Down', 'Left', 'Right'];
const NEW_TILES = [
  { value: 2, chance: 0.9 },
  { value: 4, chance: 0.1 },
];
/** Sums of chances that differ by less than this share differ only by rounding. */
const ROUNDING = 1e-9;

const range = (length: number) => Array.from({ length }, (_, at) => at);
const cellsOf = (board: Board) => range(board.values.length);
const countEmpty = (board: Board) => board.values.filter((value) => value === 0).length;

const knownLines = new Map<string, number[][]>();

/** The rows or columns that a move slides, each starting at the wall. */
function linesToward({ rows, columns }: Board, move: string): number[][] {
  const key = `${move} ${rows} ${columns}`;
  let lines = knownLines.get(key);
  if (!lines) {
    lines =
      move === 'Left' || move === 'Right'
        ? range(rows).map((row) => range(columns).map((column) => row * columns + column))
        : range(columns).map((column) => range(rows).map((row) => row * columns + column));
    if (move === 'Right' || move === 'Down') lines = lines.map((line) => line.toReversed());
    knownLines.set(key, lines);
  }
  return lines;
}

function slide(before: Board, move: string): Slid {
  const values = before.values.map(() => 0);
  const cellOf = before.values.map(() => -1);
  for (const line of linesToward(before, move)) {
    const tiles = line.filter((cell) => before.values[cell] > 0);
    for (let at = 0, place = 0; at < tiles.length; place++) {
      const isPair =
        at + 1 < tiles.length && before.values[tiles[at]] === before.values[tiles[at + 1]];
      for (const end = at + (isPair ? 2 : 1); at < end; at++) {
        values[line[place]] += before.values[tiles[at]];
        cellOf[tiles[at]] = line[place];
      }
    }
  }
  return { rows: before.rows, columns: before.columns, values, move, before, cellOf };
}

function legalSlides(board: Board): Slid[] {
  return MOVES.map((move) => slide(board, move)).filter(({ values }) =>
    values.some((value, cell) => value !== board.values[cell]),
  );
}

// Places

/** The cells of "top row", "left column" and so on. */
function lineNamed(board: Board, name: string): number[] {
  const lines = linesToward(board, name.endsWith('row') ? 'Left' : 'Up');
  return /top|left/.test(name) ? lines[0] : lines[lines.length - 1];
}

/** The one cell of "top left corner" and so on, in a list so that it can be used like a line. */
function cornerNamed(board: Board, name: string): number[] {
  const [row, column] = name.split(' ');
  const side = lineNamed(board, `${column} column`);
  return lineNamed(board, `${row} row`).filter((cell) => side.includes(cell));
}

function corners({ rows, columns }: Board): number[] {
  return [0, columns - 1, (rows - 1) * columns, rows * columns - 1];
}

function steps({ columns }: Board, from: number, to: number): number {
  const down = Math.floor(from / columns) - Math.floor(to / columns);
  return Math.abs(down) + Math.abs((from % columns) - (to % columns));
}

const neighbours = (board: Board, cell: number) =>
  cellsOf(board).filter((other) => steps(board, cell, other) === 1);

const isFull = (board: Board, line: number[]) => line.every((cell) => board.values[cell] > 0);

const tilesIn = (board: Board, line: number[]) =>
  line.map((cell) => board.values[cell]).filter((value) => value > 0);

function isOutOfOrder(board: Board, line: number[]): boolean {
  const tiles = tilesIn(board, line);
  const changes = tiles.slice(1).map((tile, at) => tile - tiles[at]);
  return changes.some((change) => change > 0) && changes.some((change) => change < 0);
}

const isInOrder = (board: Board, line: number[]) =>
  tilesIn(board, line).length >= 3 && !isOutOfOrder(board, line);

function pairsOn(board: Board): number[][] {
  return cellsOf(board)
    .filter((cell) => board.values[cell] > 0)
    .flatMap((cell) =>
      neighbours(board, cell)
        .filter((other) => other > cell && board.values[other] === board.values[cell])
        .map((other) => [cell, other]),
    );
}

// What a slide does to tiles

const unmerged = (slid: Slid, ...tiles: number[]) =>
  tiles.every((tile) => slid.values[slid.cellOf[tile]] === slid.before.values[tile]);

const isIn = (slid: Slid, tile: number, place: number[]) =>
  unmerged(slid, tile) && place.includes(slid.cellOf[tile]);
const keepsIn = (slid: Slid, tile: number, place: number[]) =>
  place.includes(tile) && isIn(slid, tile, place);
const putsIn = (slid: Slid, tile: number, place: number[]) =>
  !place.includes(tile) && isIn(slid, tile, place);
const takesOut = (slid: Slid, tile: number, place: number[]) =>
  place.includes(tile) && !place.includes(slid.cellOf[tile]);

const distance = (slid: Slid, [one, other]: number[]) =>
  steps(slid, slid.cellOf[one], slid.cellOf[other]);
const merges = (slid: Slid, two: number[]) => distance(slid, two) === 0;
const areNext = (slid: Slid, two: number[]) => unmerged(slid, ...two) && distance(slid, two) === 1;
const areApart = (slid: Slid, two: number[]) => unmerged(slid, ...two) && distance(slid, two) > 1;
const wereNext = (slid: Slid, [one, other]: number[]) => steps(slid, one, other) === 1;
const putsNext = (slid: Slid, two: number[]) => !wereNext(slid, two) && areNext(slid, two);
const keepsNext = (slid: Slid, two: number[]) => wereNext(slid, two) && areNext(slid, two);

function canMergeLater(slid: Slid, two: number[]): boolean {
  const cells = two.map((tile) => slid.cellOf[tile]);
  return unmerged(slid, ...two) && legalSlides(slid).some((next) => merges(next, cells));
}

function mergesBeside(slid: Slid, [one, other, third]: number[]): boolean {
  return (
    merges(slid, [one, other]) &&
    unmerged(slid, third) &&
    slid.values[slid.cellOf[one]] === slid.before.values[third] &&
    distance(slid, [one, third]) === 1
  );
}

function isShutIn(slid: Slid, tile: number): boolean {
  const cell = slid.cellOf[tile];
  return (
    unmerged(slid, tile) &&
    neighbours(slid, cell).every((other) => slid.values[other] > slid.values[cell])
  );
}

function sitsBetween(slid: Slid, [middle, one, other]: number[]): boolean {
  const isStraight = slid.cellOf[one] + slid.cellOf[other] === 2 * slid.cellOf[middle];
  return isStraight && areNext(slid, [middle, one]) && areNext(slid, [middle, other]);
}

function tilesInPairs(slid: Slid): number[] {
  const paired = pairsOn(slid).flat();
  return cellsOf(slid).filter((tile) => paired.includes(slid.cellOf[tile]));
}

// Chances

/** The mean of a measure of the next legal moves, over every new tile. */
function overNewTiles(board: Board, measure: (next: Slid[]) => number): number {
  const { rows, columns, values } = board;
  let sum = 0;
  for (let cell = 0; cell < values.length; cell++) {
    if (values[cell] > 0) continue;
    for (const { value, chance } of NEW_TILES)
      sum += chance * measure(legalSlides({ rows, columns, values: values.with(cell, value) }));
  }
  return sum / countEmpty(board);
}

/** The least chance that the game is over within `moves`, counting the slide just made. */
function risk(slid: Board, moves: number, known = new Map<string, number>()): number {
  // A move fills one cell at most, and only a full board can be stuck.
  if (countEmpty(slid) > moves) return 0;
  const key = `${moves} ${slid.values.join()}`;
  const chance =
    known.get(key) ??
    overNewTiles(slid, (next) => {
      let least = 1;
      // The roomiest move is the likeliest to be safe, and a safe move ends the search.
      for (const board of next.toSorted((one, other) => countEmpty(other) - countEmpty(one))) {
        least = Math.min(least, risk(board, moves - 1, known));
        if (least === 0) break;
      }
      return least;
    });
  known.set(key, chance);
  return chance;
}

const chanceOfForcedExit = (slid: Slid, corner: number[]) =>
  overNewTiles(slid, (next) =>
    Number(next.length > 0 && next.every((board) => takesOut(board, corner[0], corner))),
  );

const isLess = (one: number, other: number) => one < other * (1 - ROUNDING);

function isShownAs(chance: number, figure: string): boolean {
  if (!isLess(chance, 1)) return figure === '100';
  if (figure === '>99') return isLess(0.99, chance);
  // A chance halfway between two figures may be rounded to either.
  const rounded = [1 - ROUNDING, 1 + ROUNDING].map((nudge) =>
    Number((100 * chance * nudge).toPrecision(2)),
  );
  return figure !== '100' && rounded.includes(Number(figure));
}

// Sentences

interface Claim {
  readonly advised: Slid;
  /** A hint names no played move, and has the advised one here. */
  readonly played: Slid;
  /** The legal moves but the advised one. */
  readonly others: readonly Slid[];
  /** The ringed tiles, in the order of the pattern's `rings`. */
  readonly tiles: number[];
  /** The cells of the corner or line that is named. */
  readonly place: number[];
  /** What stood for each of the pattern's capitals. */
  readonly words: Readonly<Partial<Record<string, string>>>;
}

type Test = (claim: Claim) => boolean;

interface Pattern {
  readonly kind: string;
  /** A regular expression, but for its full stops and the capitals of `BLANKS`. */
  readonly text: string;
  /** A letter for each tile that must be ringed, or the tiles in the advised move's pairs. */
  readonly rings?: 'T' | 'TT' | 'TU' | 'TTU' | 'STU' | 'pairs';
  readonly holds: Test;
}

const COUNT = String.raw`[1-9]\d*`;
const PERCENTAGE = String.raw`>99|\d+(?:\.\d+)?`;
const BLANKS: Readonly<Record<string, string>> = {
  B: MOVES.join('|'),
  P: MOVES.join('|'),
  S: COUNT,
  T: COUNT,
  U: COUNT,
  M: COUNT,
  N: COUNT,
  X: PERCENTAGE,
  Y: PERCENTAGE,
  HORIZON: '[2-6]',
  PAIRS: String.raw`1 pair|(?:[2-9]|[1-9]\d+) pairs`,
  CORNER: '(?:top|bottom) (?:left|right) corner',
  LINE: '(?:top|bottom) row|(?:left|right) column',
};

/** X and Y are the chances after the two moves, and X is visibly the greater. */
function chancesHold({ advised, played, words }: Claim, chanceAfter: (slid: Slid) => number) {
  const { X = '', Y = '' } = words;
  const [worse, better] = [chanceAfter(played), chanceAfter(advised)];
  return X !== Y && isLess(better, worse) && isShownAs(worse, X) && isShownAs(better, Y);
}

function countsHold({ advised, played, words }: Claim, count: (slid: Slid) => number) {
  const more = Number.parseInt(words.N ?? words.PAIRS ?? '', 10);
  const fewer = Number(words.M ?? 0);
  return more > fewer && count(advised) === more && count(played) === fewer;
}

function countLinked(board: Board): number {
  return board.values.filter(
    (value, cell) =>
      value > 0 &&
      board.values.some((other, at) => other === 2 * value && steps(board, cell, at) === 1),
  ).length;
}

const countPairs = (board: Board) => pairsOn(board).length;

const beatsAll = ({ others }: Claim, beats: (other: Slid) => boolean) =>
  others.length > 0 && others.every(beats);

/** A hint that fits every move tells the player nothing. */
const singlesOut =
  (fits: (slid: Slid, claim: Claim) => boolean): Test =>
  (claim) =>
    fits(claim.advised, claim) && claim.others.some((other) => !fits(other, claim));

const leavesMost =
  (count: (slid: Slid) => number): Test =>
  (claim) =>
    beatsAll(claim, (other) => count(claim.advised) > count(other));

const onlyKeeps: Test = (claim) =>
  keepsIn(claim.advised, claim.tiles[0], claim.place) &&
  beatsAll(claim, (other) => !keepsIn(other, claim.tiles[0], claim.place));

const losesPlace: Test = ({ advised, played, tiles: [tile], place }) =>
  takesOut(played, tile, place) && keepsIn(advised, tile, place);

const missesMeeting: Test = ({ advised, played, tiles }) =>
  putsNext(advised, tiles) && areApart(played, tiles);

const parts: Test = ({ advised, played, tiles }) =>
  keepsNext(advised, tiles) && areApart(played, tiles);

const PATTERNS: readonly Pattern[] = [
  {
    kind: 'risk',
    text: 'The risk of running out of moves (?:at once|within HORIZON moves) is X% after P, and Y% after B.',
    holds: (claim) => chancesHold(claim, (slid) => risk(slid, Number(claim.words.HORIZON ?? 1))),
  },
  {
    kind: 'corner lost',
    text: 'P takes the T out of the CORNER; B keeps it there.',
    rings: 'T',
    holds: losesPlace,
  },
  {
    kind: 'corner missed',
    text: 'B puts the T in the CORNER; P leaves it outside the corners.',
    rings: 'T',
    holds: ({ advised, played, tiles: [tile], place }) =>
      putsIn(advised, tile, place) &&
      unmerged(played, tile) &&
      !isIn(played, tile, corners(played)),
  },
  {
    kind: 'corner at risk',
    text: 'The chance that your next move must take the T out of the CORNER is X% after P, and Y% after B.',
    rings: 'T',
    holds: (claim) =>
      [claim.advised, claim.played].every((slid) => isIn(slid, claim.tiles[0], claim.place)) &&
      chancesHold(claim, (slid) => chanceOfForcedExit(slid, claim.place)),
  },
  {
    kind: 'line left',
    text: 'P pulls the T out of the LINE; B keeps it there.',
    rings: 'T',
    holds: losesPlace,
  },
  {
    kind: 'line with a gap',
    text: 'After B, the LINE is full; P leaves a gap in it.',
    holds: ({ advised, played, place }) => isFull(advised, place) && !isFull(played, place),
  },
  {
    kind: 'line out of order',
    text: "After B, the tiles in the LINE are in order of size; after P they aren't.",
    holds: ({ advised, played, place }) => isInOrder(advised, place) && isOutOfOrder(played, place),
  },
  {
    kind: 'merge lost',
    text: 'B merges the two Ts; P pulls them apart.',
    rings: 'TT',
    holds: ({ advised, played, tiles }) =>
      merges(advised, tiles) && areApart(played, tiles) && !canMergeLater(played, tiles),
  },
  {
    kind: 'merge put off',
    text: 'B merges the two Ts now; P leaves that for later.',
    rings: 'TT',
    holds: ({ advised, played, tiles }) => merges(advised, tiles) && canMergeLater(played, tiles),
  },
  {
    kind: 'pair missed',
    text: 'B puts the two Ts next to each other; P leaves them apart.',
    rings: 'TT',
    holds: missesMeeting,
  },
  {
    kind: 'pair parted',
    text: 'P parts the two Ts; B keeps them next to each other.',
    rings: 'TT',
    holds: parts,
  },
  {
    kind: 'chain missed',
    text: "B merges the two Ts into U, next to the other U; P doesn't.",
    rings: 'TTU',
    holds: ({ advised, played, tiles }) =>
      mergesBeside(advised, tiles) && unmerged(played, tiles[0]) && unmerged(played, tiles[1]),
  },
  {
    kind: 'chain misplaced',
    text: "Both moves merge the two Ts. B puts the new U next to the other U; P doesn't.",
    rings: 'TTU',
    holds: ({ advised, played, tiles }) =>
      mergesBeside(advised, tiles) && merges(played, tiles) && !mergesBeside(played, tiles),
  },
  {
    kind: 'neighbours parted',
    text: 'P parts the T from the U; B keeps them next to each other.',
    rings: 'TU',
    holds: parts,
  },
  {
    kind: 'neighbours missed',
    text: 'B puts the U next to the T; P leaves them apart.',
    rings: 'TU',
    holds: missesMeeting,
  },
  {
    kind: 'shut in',
    text: "After P the T is shut in by larger tiles; after B it isn't.",
    rings: 'T',
    holds: ({ advised, played, tiles: [tile] }) =>
      isShutIn(played, tile) && !isShutIn(advised, tile),
  },
  {
    kind: 'between',
    text: "After P the S sits between the T and the U; after B it doesn't.",
    rings: 'STU',
    holds: ({ advised, played, tiles }) =>
      sitsBetween(played, tiles) && !sitsBetween(advised, tiles),
  },
  {
    kind: 'closer',
    text: 'B leaves the T closer to the U than P does.',
    rings: 'TU',
    holds: ({ advised, played, tiles }) =>
      unmerged(advised, ...tiles) &&
      unmerged(played, ...tiles) &&
      distance(advised, tiles) < distance(played, tiles),
  },
  {
    kind: 'fewer empty cells',
    text: 'B leaves N empty cells; P leaves only M.',
    holds: (claim) => countsHold(claim, countEmpty),
  },
  {
    kind: 'links',
    text: 'B leaves N tiles next to one twice their size; P leaves only M.',
    holds: (claim) => countsHold(claim, countLinked),
  },
  {
    kind: 'fewer pairs',
    text: 'B leaves PAIRS of equal tiles next to each other; P leaves (?:only M|none).',
    rings: 'pairs',
    holds: (claim) => countsHold(claim, countPairs),
  },
  {
    kind: 'hint: only move',
    text: 'B is the only move.',
    holds: ({ others }) => others.length === 0,
  },
  {
    kind: 'hint: least risk',
    text: 'B is least likely to run out of moves.',
    holds: (claim) =>
      [1, 2, 3, 4, 5].some((moves) => {
        const least = risk(claim.advised, moves);
        return beatsAll(claim, (other) => isLess(least, risk(other, moves)));
      }),
  },
  {
    kind: 'hint: keeps corner',
    text: 'Only B keeps the T in the CORNER.',
    rings: 'T',
    holds: onlyKeeps,
  },
  {
    kind: 'hint: takes corner',
    text: 'B puts the T in the CORNER.',
    rings: 'T',
    holds: singlesOut((slid, { tiles: [tile], place }) => putsIn(slid, tile, place)),
  },
  {
    kind: 'hint: keeps line',
    text: 'Only B keeps the T in the LINE.',
    rings: 'T',
    holds: onlyKeeps,
  },
  {
    kind: 'hint: fills line',
    text: 'B fills the LINE.',
    holds: singlesOut((slid, { place }) => !isFull(slid.before, place) && isFull(slid, place)),
  },
  {
    kind: 'hint: orders line',
    text: 'B puts the LINE in order of size.',
    holds: singlesOut(
      (slid, { place }) => isOutOfOrder(slid.before, place) && isInOrder(slid, place),
    ),
  },
  {
    kind: 'hint: merge',
    text: 'B merges the two Ts.',
    rings: 'TT',
    holds: singlesOut((slid, { tiles }) => merges(slid, tiles)),
  },
  {
    kind: 'hint: pair',
    text: 'B puts the two Ts next to each other.',
    rings: 'TT',
    holds: singlesOut((slid, { tiles }) => putsNext(slid, tiles)),
  },
  {
    kind: 'hint: chain',
    text: 'B merges the two Ts into U, next to the other U.',
    rings: 'TTU',
    holds: singlesOut((slid, { tiles }) => mergesBeside(slid, tiles)),
  },
  {
    kind: 'hint: neighbours',
    text: 'B puts the U next to the T.',
    rings: 'TU',
    holds: singlesOut((slid, { tiles }) => putsNext(slid, tiles)),
  },
  {
    kind: 'hint: most pairs',
    text: 'B leaves the most pairs to merge.',
    rings: 'pairs',
    holds: leavesMost(countPairs),
  },
  { kind: 'hint: no reason', text: 'Try B.', holds: () => true },
];

export const SENTENCE_KINDS: readonly string[] = PATTERNS.map(({ kind }) => kind);

const BLANK = new RegExp(String.raw`\b(${Object.keys(BLANKS).join('|')})(?=s?\b)`, 'g');

function expressionOf(text: string): RegExp {
  const seen = new Set<string>();
  const source = text.replaceAll('.', String.raw`\.`).replace(BLANK, (name) => {
    if (seen.has(name)) return String.raw`\k<${name}>`;
    seen.add(name);
    return `(?<${name}>${BLANKS[name]})`;
  });
  return new RegExp(`^${source}$`);
}

const EXPRESSIONS = PATTERNS.map(({ text }) => expressionOf(text));

/** Every order of the ringed cells in which they hold exactly these values. */
function readings(board: Board, cells: number[], values: number[]): number[][] {
  if (cells.length !== values.length) return [];
  if (cells.length === 0) return [[]];
  return cells.flatMap((cell, at) =>
    board.values[cell] === values[0]
      ? readings(board, cells.toSpliced(at, 1), values.slice(1)).map((rest) => [cell, ...rest])
      : [],
  );
}

function isTrueOf({ grid, rings }: Said, pattern: Pattern, words: Claim['words']): boolean {
  const board = { rows: grid.length, columns: grid[0].length, values: grid.flat() };
  const slides = legalSlides(board);
  const advised = slides.find(({ move }) => move === words.B);
  const played = slides.find(({ move }) => move === (words.P ?? words.B));
  if (!advised || !played) return false;

  const ringed = cellsOf(board).filter((cell) =>
    rings.some(
      ({ row, column }) =>
        row === Math.floor(cell / board.columns) && column === cell % board.columns,
    ),
  );
  // A ring was off the board, or was given twice.
  if (ringed.length !== rings.length) return false;

  let place: number[] = [];
  if (words.CORNER) place = cornerNamed(board, words.CORNER);
  if (words.LINE) place = lineNamed(board, words.LINE);
  const others = slides.filter((slid) => slid !== advised);
  const holds = (tiles: number[]) =>
    pattern.holds({ advised, played, others, tiles, place, words });

  if (pattern.rings === 'pairs')
    return ringed.join() === tilesInPairs(advised).join() && holds(ringed);
  const named = Array.from(pattern.rings ?? '', (letter) => Number(words[letter]));
  return readings(board, ringed, named).some(holds);
}

/** Throws on a sentence that it doesn't know. */
export function checkSentence(said: Said): { kind: string; isTrue: boolean } {
  for (const [at, pattern] of PATTERNS.entries()) {
    const words = EXPRESSIONS[at].exec(said.sentence)?.groups;
    if (words) return { kind: pattern.kind, isTrue: isTrueOf(said, pattern, words) };
  }
  throw new Error(`Unknown sentence: ${said.sentence}`);
}
