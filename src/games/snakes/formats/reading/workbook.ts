// The cells of an .xlsx workbook, as its author saw them: 3/4 and 50%, not 0.75 and 0.5.
import CRC32 from 'crc-32';
import { strFromU8, Unzip, UnzipInflate } from 'fflate';
import { format, getFormatFromId, isDateFormat } from 'numfmt';
import { SaxesParser } from 'saxes';
import { checkFileSize, LIMITS } from '#core/input';
import { InputError } from '#core/input-error';
import { refuse } from '#locales/board-files';
import { checkItemCount, checkRowCount, listNote, type Sheet } from './rows.ts';
import { inScript, type Script } from './scripts.ts';

/** Data is unpacked in small pieces, because each may swell a thousandfold before it can be refused. */
const PIECE_BYTES = 4096;
const DIRECTORY_ENTRY = 0x02014b50;
/**
 * Built-in formats that depend on the country of whoever opens the file. The usual date is written
 * so that it reads the same anywhere, and the East Asian ones as in China. In Japan, the last four
 * are dates.
 */
const LOCAL_FORMATS = Object.entries({
  'yyyy-mm-dd': [14],
  'yyyy"年"m"月"d"日"': [31],
  'yyyy"年"m"月"': [27, 36, 50, 52, 57],
  'm"月"d"日"': [28, 29, 51, 53, 54, 58],
  'h"时"mm"分"': [32],
  'h"时"mm"分"ss"秒"': [33],
  '[<1][$-804]AM/PMh"时"mm"分";yyyy"年"m"月"': [34, 55],
  '[<1][$-804]AM/PMh"时"mm"分"ss"秒";m"月"d"日"': [35, 56],
}).flatMap(([pattern, ids]) => ids.map((id) => [id, pattern] as const));
/** Days from the usual first date to that of old Macs. */
const DAYS_TO_1904 = 1462;
const LAST_ROW = 2 ** 20;

type Attributes = Partial<Record<string, string>>;
/** Called as each element closes. `parent` is the name of the element around it. */
type Visitor = (name: string, attributes: Attributes, text: string, parent: string) => void;

/** A part of the file that another refers to. */
interface Related {
  readonly id?: string;
  /** Such as `worksheet` or `styles`. */
  readonly type: string;
  readonly path: string;
}

interface Book {
  readonly strings: readonly string[];
  readonly formats: readonly string[];
  readonly firstDay: number;
  /** It asks to be calculated when opened, so a result of 0 only holds the place of the real one. */
  readonly isUncalculated: boolean;
  /** How many cells have been read so far, in all sheets. */
  cells: number;
}

/** The sheets that are shown and hold something, in their order. */
export function readWorkbook(bytes: Uint8Array): Sheet[] {
  checkFileSize(bytes.length);
  if (bytes[0] !== 0x50) throw refuse('old-workbook');
  try {
    const sheets = readSheets(bytes);
    const filled = sheets.filter(({ rows }) => rows.length > 0);
    if (filled.length > 0) return filled;
    const [cause] = sheets.flatMap(({ notes }) => notes);
    throw cause ? new InputError(cause) : refuse('empty-workbook');
  } catch (error) {
    // Each of the three libraries has errors of its own.
    throw error instanceof InputError ? error : refuse('damaged-workbook');
  }
}

/** Names of parts match in any case, and some programs write them with backslashes. */
function pathOf(name: string, base = ''): string {
  const url = new URL(name.replaceAll('\\', '/'), `file:///${base}`);
  return url.pathname.slice(1).toLowerCase();
}

/** The wanted parts, by their paths. */
function unzip(bytes: Uint8Array, isWanted: (path: string) => boolean): Map<string, string> {
  const listed = listedChecksums(bytes);
  const parts = new Map<string, string>();
  let unpacked = 0;
  const archive = new Unzip((file) => {
    if (!isWanted(pathOf(file.name))) return;
    const decoder = new TextDecoder();
    // fflate checks no checksum as it unpacks.
    let checksum = 0;
    let text = '';
    file.ondata = (error, piece, isLast) => {
      if (error) throw error;
      unpacked += piece.length;
      if (unpacked > LIMITS.workbookBytes) {
        throw refuse('workbook-too-large', { megabytes: LIMITS.workbookBytes / 2 ** 20 });
      }
      text += decoder.decode(piece, { stream: !isLast });
      checksum = CRC32.buf(piece, checksum);
      if (isLast && listed.get(file.name) !== checksum) throw refuse('damaged-workbook');
      if (isLast) parts.set(pathOf(file.name), text);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    archive.push(bytes.subarray(start, start + PIECE_BYTES), start + PIECE_BYTES >= bytes.length);
  }
  const wanted = [...listed.keys()].filter((name) => isWanted(pathOf(name)));
  if (listed.size === 0 || parts.size !== wanted.length) throw refuse('damaged-workbook');
  return parts;
}

/** Each part's checksum, from the directory at the end of the file. A truncated file has none. */
function listedChecksums(bytes: Uint8Array): Map<string, number> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const checksums = new Map<string, number>();
  for (let at = Math.max(0, bytes.length - 2 ** 20); at + 46 <= bytes.length; at++) {
    if (view.getUint32(at, true) !== DIRECTORY_ENTRY) continue;
    const name = bytes.subarray(at + 46, at + 46 + view.getUint16(at + 28, true));
    checksums.set(strFromU8(name), view.getInt32(at + 16, true));
    at += name.length;
  }
  return checksums;
}

function visit(xml: string | undefined, visitor: Visitor): void {
  if (xml === undefined) return;
  const parser = new SaxesParser({ position: false, xmlns: false });
  const open = [''];
  let text = '';
  parser.on('opentag', ({ name }) => {
    if (open.push(name.replace(/.*:/, '')) > LIMITS.nesting) throw refuse('damaged-workbook');
    text = '';
  });
  parser.on('text', (more) => (text += more));
  parser.on('cdata', (more) => (text += more));
  parser.on('closetag', ({ attributes }) =>
    visitor(open.pop() ?? '', attributes, text, open[open.length - 1]),
  );
  parser.write(xml).close();
}

/** What the part at `path` refers to. An empty path is the file as a whole. */
function relatedTo(path: string, lists: ReadonlyMap<string, string>): Related[] {
  const related: Related[] = [];
  visit(lists.get(path.replace(/[^/]*$/, '_rels/$&.rels')), (_, { Id: id, Type = '', Target }) => {
    const type = Type.slice(Type.lastIndexOf('/') + 1);
    if (Target) checkRowCount(1, related.push({ id, type, path: pathOf(Target, path) }));
  });
  return related;
}

function readSheets(bytes: Uint8Array): Sheet[] {
  const lists = unzip(bytes, (path) => path.endsWith('.rels'));
  const find = (related: readonly Related[], wanted: string): string =>
    related.find(({ type }) => type === wanted)?.path ?? `xl/${wanted.toLowerCase()}.xml`;
  const main =
    relatedTo('', lists).find(({ type }) => type === 'officeDocument')?.path ?? 'xl/workbook.xml';
  const related = relatedTo(main, lists);
  // Charts, dialogs and macros have sheets too, but no cells.
  const paths = new Map(
    related.filter(({ type }) => type === 'worksheet').map(({ id, path }) => [id, path]),
  );
  if (paths.size === 0 || !main.endsWith('.xml')) throw refuse('not-a-workbook');
  const [stringsPath, stylesPath] = [find(related, 'sharedStrings'), find(related, 'styles')];
  const wanted = new Set([main, stringsPath, stylesPath, ...paths.values()]);
  const parts = unzip(bytes, (path) => wanted.has(path));

  const shown = new Map<string, string>();
  let [firstDay, isUncalculated] = [0, false];
  visit(parts.get(main) ?? '', (element, attributes) => {
    const { name = '', state = 'visible', date1904, fullCalcOnLoad } = attributes;
    if (date1904 === '1' || date1904 === 'true') firstDay = DAYS_TO_1904;
    if (fullCalcOnLoad === '1' || fullCalcOnLoad === 'true') isUncalculated = true;
    const path = paths.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1]);
    if (element === 'sheet' && state === 'visible' && path) shown.set(path, name);
  });
  const strings: string[] = [];
  const runs = richText();
  visit(parts.get(stringsPath), (...element) => {
    if (element[0] === 'si') strings.push(runs.take());
    else runs.add(...element);
  });
  const formats = readFormats(parts.get(stylesPath));
  const book = { strings, formats, firstDay, isUncalculated, cells: 0 };
  return Array.from(shown, ([path, name]) => ({ name, ...readCells(parts.get(path) ?? '', book) }));
}

/** Joins the runs of a cell's text, and keeps x² from becoming x2. */
function richText(): { add: Visitor; take: () => string } {
  let whole = '';
  let script: Script | undefined;
  return {
    add(name, { val }, text, parent) {
      if (name === 'vertAlign' && (val === 'superscript' || val === 'subscript')) script = val;
      if (name !== 't' || parent === 'rPh') return;
      whole += script ? inScript(script, unescaped(text)) : unescaped(text);
      script = undefined;
    },
    take() {
      const text = whole;
      whole = '';
      return text;
    },
  };
}

/** A character that XML can't hold is written by its code, as in _x000D_. */
function unescaped(text: string): string {
  // A cell holds 32,767 characters, and each may be written as seven.
  if (text.length > 2 ** 18) throw refuse('damaged-workbook');
  return text
    .replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\r\n?/g, '\n');
}

/** The number format of each style. */
function readFormats(xml: string | undefined): string[] {
  const custom = new Map(LOCAL_FORMATS);
  const formats: string[] = [];
  visit(xml, (name, { numFmtId = 0, formatCode = '' }, _, parent) => {
    const id = Number(numFmtId);
    if (name === 'numFmt' && parent === 'numFmts') custom.set(id, formatCode);
    if (name !== 'xf' || parent !== 'cellXfs') return;
    formats.push(custom.get(id) ?? getFormatFromId(id).replace('m/d/yyyy', 'yyyy-mm-dd'));
  });
  return formats;
}

function readCells(xml: string, book: Book): Omit<Sheet, 'name'> {
  const rows = new Map<number, string[]>();
  const [dated, uncalculated] = [new Set<number>(), new Set<number>()];
  const runs = richText();
  let [row, column, value, isFormula] = [1, 0, '', false];
  const put = (line: number, index: number, text: string): void => {
    const cells = rows.get(line) ?? [];
    book.cells += Math.max(1, index + 1 - cells.length);
    checkItemCount(line, book.cells);
    checkRowCount(line, rows.set(line, cells).size);
    while (cells.length < index) cells.push('');
    cells[index] = text;
  };
  visit(xml, (name, attributes, text, parent) => {
    if (name === 'v') value = text;
    else if (name === 'f') isFormula = true;
    else if (name === 'row') [row, column] = [Number(attributes.r ?? row) + 1, 0];
    else if (name === 'c') {
      const { r: address, t: type = 'n', s: style = 0 } = attributes;
      if (address) [row, column] = parseAddress(address);
      const pattern = book.formats[Number(style)] ?? 'General';
      const shown = type === 'inlineStr' ? runs.take() : value && show(value, type, pattern, book);
      const hasNoResult = type === 'n' && (!value || (book.isUncalculated && value === '0'));
      if (isFormula && hasNoResult) checkRowCount(row, uncalculated.add(row).size);
      else if (shown.trim()) put(row, column, shown.trim());
      if (type === 'n' && Number(value) >= 1 && hasDayButNoYear(pattern)) dated.add(row);
      [column, value, isFormula] = [column + 1, '', false];
    } else if (name === 'mergeCell') {
      // A cell that is merged down a column is repeated in each of those rows that is not blank.
      const [[top, left], [bottom] = [0]] = (attributes.ref ?? '').split(':').map(parseAddress);
      const merged = rows.get(top)?.[left];
      for (let line = top + 1; merged && line <= bottom && rows.has(line); line++)
        put(line, left, merged);
    } else runs.add(name, attributes, text, parent);
  });
  return {
    rows: Array.from(rows, ([line, cells]) => ({ line, cells })).sort(
      (first, second) => first.line - second.line,
    ),
    notes: [...listNote('dates', dated), ...listNote('uncalculated', uncalculated)],
  };
}

function hasDayButNoYear(pattern: string): boolean {
  return isDateFormat(pattern) && /d/i.test(pattern) && !/y/i.test(pattern);
}

/** B7 is row 7, column 1. */
function parseAddress(address: string): [row: number, column: number] {
  const [, letters, digits] = /^([A-Z]{1,3})([1-9]\d*)$/.exec(address) ?? [];
  if (!(Number(digits) <= LAST_ROW)) throw refuse('damaged-workbook');
  return [
    Number(digits),
    Array.from(letters).reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0) - 1,
  ];
}

function show(value: string, type: string, pattern: string, { strings, firstDay }: Book): string {
  if (type === 's' && Number(value) in strings) return strings[Number(value)];
  if (type === 's') throw refuse('damaged-workbook');
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  if (type === 'd') return value.replace(/T00:00.*/, '');
  if (type !== 'n') return unescaped(value);
  const number = Number(value);
  // The General format would round the number to fit a narrow column, or give it an exponent.
  if (/^(?:general|@)$/i.test(pattern)) return String(Number(number.toPrecision(15)));
  const isDay = isDateFormat(pattern) && /[dy]/i.test(pattern);
  return format(pattern, number + (isDay ? firstDay : 0), {
    throws: false,
    invalid: value,
  }).replace(/\s+/g, ' ');
}
