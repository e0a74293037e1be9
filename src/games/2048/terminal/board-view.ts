// A position as lines of text: the scores, and the board in colour where the terminal has it.
import { type Board, largestTile, rowsOf } from '#2048/rules/board';
import type { Cell } from '#2048/rules/gameboard';
import type { GameEvent, GameState } from '#2048/rules/play';
import { tellMove, tellOutcome } from '#2048/wording';
import type { Locale } from '#i18n/text';
import { playText } from '#locales/2048-terminal';
import { screenText } from '#locales/terminal';
import { colors, type Ink, type Paint, painter } from '#terminal/kit/colors';
import { type Area, fitting, pad, wrap } from '#terminal/kit/layout';
import type { Moment } from '#terminal/kit/view';

type Moment2048 = Moment<GameState, GameEvent>;

/** What play shows beyond the position. */
interface Extras {
  readonly best?: readonly [label: string, score: number];
  /** A line above the board. */
  readonly clock?: string;
  /** A line under the board. */
  readonly advice?: string;
}

interface TileSize extends Area {
  /** Columns between tiles. Two columns look as wide as one line is high. */
  readonly gap: number;
  readonly rowGap: number;
}

/** The largest that fits is used. */
const TILE_SIZES: readonly TileSize[] = [
  { width: 12, height: 5, gap: 2, rowGap: 1 },
  { width: 8, height: 3, gap: 2, rowGap: 1 },
  { width: 6, height: 1, gap: 1, rowGap: 1 },
  { width: 6, height: 1, gap: 1, rowGap: 0 },
  { width: 4, height: 1, gap: 1, rowGap: 1 },
  { width: 4, height: 1, gap: 1, rowGap: 0 },
];

/** Undefined where the terminal has no colour. */
const PAINT = painter();
const TRAY = 0x0e2f35;
const HOLLOW = 0x29484e;
const DARK = 0x0e2f35;
const LIGHT = 0xffffff;

/** The page's colours: from foam to gold for 2 to 2048, then deep tones. */
const PALE_TILES = [
  0xe6f4f0, 0xb2ecd7, 0x6fdcb9, 0x52c7e6, 0x7eabff, 0xad98ff, 0xdd91f3, 0xff8fc4, 0xff8276,
  0xffa64f, 0xffd23f,
];
const DEEP_TILES = [0x087f5b, 0x1663d4, 0x6c3be0, 0xb01e9b, 0xcf1b43, 0x0a0f1f, 0x7a4a00];

export function drawScene(
  { state, events }: Moment2048,
  { width, height }: Area,
  language: Locale,
  { best, clock, advice }: Extras = {},
): string[] {
  const say = playText(language);
  const figures = [
    [say.score, state.score] as const,
    ...(best ? [best] : []),
    [say.moves, state.moves] as const,
  ];
  const scores = fitting(
    figures.map(
      ([label, figure]) => `${colors.dim(label)} ${colors.bold(figure.toLocaleString(language))}`,
    ),
    width,
    '   ',
  );
  const newest = events.find((event) => event.kind === 'inserted')?.cell;
  const above = clock === undefined ? [scores] : [scores, clock];
  const below = advice === undefined ? [] : [advice];
  const area = { width, height: height - above.length - below.length };
  const board = drawBoard(state.board, area, newest);
  if (!board) return wrap(screenText(language).tooSmall, width);
  // Each line is centred by itself, so that a growing score never shifts the board.
  return [...above, ...board, ...below].map((line) => pad(line, width, 'center'));
}

export function describe(moment: Moment2048, language: Locale): string {
  const { state, events } = moment;
  if (events.length > 0 && !state.over) return tellMove(moment, language);
  return tellOutcome(state, language) || playText(language).goal({ target: state.target });
}

/** The board as a command prints it. The tiles that a sentence is about stand in brackets. */
export function plainBoard(board: Board, marks: readonly Cell[] = []): string[] {
  const width = Math.max(4, String(largestTile(board)).length) + 2;
  return ruled(board, { width, height: 1, gap: 1, rowGap: 1 }, marks);
}

/** The board at the largest size that fits, if any does. `newest` gets a dot. */
function drawBoard(board: Board, area: Area, newest?: Cell): string[] | undefined {
  const size = TILE_SIZES.find(
    ({ width, height, gap, rowGap }) =>
      board.columns * (width + gap) + gap <= area.width &&
      board.rows * (height + rowGap) + rowGap <= area.height,
  );
  return size && (PAINT ? colored(board, size, PAINT, newest) : ruled(board, size));
}

function face(value: number, { width, height }: TileSize, isNew = false): string[] {
  const digits = String(value).length <= width ? String(value) : `2^${Math.log2(value)}`;
  const middle = Math.floor(height / 2);
  return Array.from({ length: height }, (_, line) => {
    const text = pad(line === middle && value > 0 ? digits : '', width, 'center');
    return isNew && line === 0 ? `${text.slice(0, -2)}• ` : text;
  });
}

function colored(board: Board, size: TileSize, paint: Paint, newest?: Cell): string[] {
  const tray: Ink = { background: TRAY };
  const gap = paint(' '.repeat(size.gap), tray);
  const width = board.columns * (size.width + size.gap) + size.gap;
  const between = Array<string>(size.rowGap).fill(paint(' '.repeat(width), tray));
  const rows = rowsOf(board).flatMap((values, row) => {
    const tiles = values.map((value, column) => {
      const isNew = size.height > 1 && newest?.row === row && newest.column === column;
      return face(value, size, isNew).map((line) => paint(line, tileInk(value)));
    });
    return [...joinTiles(tiles, gap), ...between];
  });
  return [...between, ...rows];
}

function ruled(board: Board, size: TileSize, marks: readonly Cell[] = []): string[] {
  const rule = (left: string, middle: string, right: string): string[] => {
    const dashes = Array<string>(board.columns).fill('─'.repeat(size.width));
    return Array<string>(size.rowGap).fill(left + dashes.join(middle) + right);
  };
  const rows = rowsOf(board).flatMap((values, row) => [
    ...(row === 0 ? rule('┌', '┬', '┐') : rule('├', '┼', '┤')),
    ...joinTiles(
      values.map((value, column) =>
        marks.some((mark) => mark.row === row && mark.column === column)
          ? [pad(`[${value}]`, size.width, 'center')]
          : face(value, size),
      ),
      '│',
    ),
  ]);
  return [...rows, ...rule('└', '┴', '┘')];
}

function joinTiles(tiles: readonly string[][], seam: string): string[] {
  return tiles[0].map((_, line) => seam + tiles.map((tile) => tile[line]).join(seam) + seam);
}

export function tileInk(value: number): Ink {
  if (value === 0) return { background: HOLLOW };
  const rank = Math.round(Math.log2(value)) - 1;
  if (rank < PALE_TILES.length) return { background: PALE_TILES[rank], color: DARK, bold: true };
  const depth = Math.min(rank - PALE_TILES.length, DEEP_TILES.length - 1);
  return { background: DEEP_TILES[depth], color: LIGHT, bold: true };
}
