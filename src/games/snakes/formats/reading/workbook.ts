// The cells of an .xlsx workbook, as its author saw them: 3/4 and 50%, not 0.75 and 0.5.
import CRC32 from 'crc-32';
import { strFromU8, Unzip, UnzipInflate } from 'fflate';
import { format, getFormatFromId, isDateFormat } from 'numfmt';
import { SaxesParser } from 'saxes';
import { checkFileSize, LIMITS } from '#core/input';
import { InputError } from '#core/input-error';
import { refuse } from '#locales/board-files';
import { checkItemCount, checkRowCount, type Sheet } from './rows.ts';

const WANTED_PART =
  /^\/?xl\/(?:_rels\/workbook\.xml\.rels|(?:workbook|sharedStrings|styles|worksheets\/[^/]+)\.xml)$/i;
/** Data is unpacked in small pieces, because each may swell a thousandfold before it can be refused. */
const PIECE_BYTES = 4096;
const DIRECTORY_ENTRY = 0x02014b50;
/** The built-in format that shows a date in the order of whoever opens the file. */
const LOCAL_DATE = 14;
/** Days from the usual first date to that of old Macs. */
const DAYS_TO_1904 = 1462;
const LAST_ROW = 2 ** 20;
const SCRIPTS: Partial<Record<string, string>> = {
  superscript: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻',
  subscript: '₀₁₂₃₄₅₆₇₈₉₊₋',
};

type Attributes = Partial<Record<string, string>>;
/** Called as each element closes. `parent` is the name of the element around it. */
type Visitor = (name: string, attributes: Attributes, text: string, parent: string) => void;

interface Book {
  readonly strings: readonly string[];
  readonly formats: readonly string[];
  readonly firstDay: number;
  /** How many cells have been read so far, in all sheets. */
  cells: number;
}

/** The sheets that are shown and hold something, in their order. */
export function readWorkbook(bytes: Uint8Array): Sheet[] {
  checkFileSize(bytes.length);
  if (bytes[0] !== 0x50) throw refuse('old-workbook');
  try {
    const parts = unzip(bytes);
    if (!parts.has('xl/workbook.xml')) throw refuse('not-a-workbook');
    const sheets = readSheets(parts).filter(({ rows }) => rows.length > 0);
    if (sheets.length === 0) throw refuse('empty-workbook');
    return sheets;
  } catch (error) {
    // Each of the three libraries has errors of its own.
    throw error instanceof InputError ? error : refuse('damaged-workbook');
  }
}

/** The parts that hold cells, by their names in lower case. */
function unzip(bytes: Uint8Array): Map<string, string> {
  const listed = listedChecksums(bytes);
  const parts = new Map<string, string>();
  let unpacked = 0;
  const archive = new Unzip((file) => {
    if (!WANTED_PART.test(file.name)) return;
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
      if (isLast) parts.set(file.name.replace(/^\//, '').toLowerCase(), text);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    archive.push(bytes.subarray(start, start + PIECE_BYTES), start + PIECE_BYTES >= bytes.length);
  }
  const wanted = [...listed.keys()].filter((name) => WANTED_PART.test(name));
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

function readSheets(parts: ReadonlyMap<string, string>): Sheet[] {
  const paths = new Map<string | undefined, string>();
  visit(parts.get('xl/_rels/workbook.xml.rels'), (_, { Id, Target = '' }) => {
    paths.set(Id, `xl/${Target.replace(/^\/?xl\//, '').toLowerCase()}`);
  });
  const shown = new Map<string, string>();
  let firstDay = 0;
  visit(parts.get('xl/workbook.xml'), (element, attributes) => {
    const { name = '', state = 'visible', date1904 } = attributes;
    if (date1904 === '1' || date1904 === 'true') firstDay = DAYS_TO_1904;
    const path =
      paths.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1]) ?? '';
    if (element === 'sheet' && state === 'visible' && !path.includes('chartsheets/'))
      shown.set(path, name);
  });
  const strings: string[] = [];
  const runs = richText();
  visit(parts.get('xl/sharedstrings.xml'), (...element) => {
    if (element[0] === 'si') strings.push(runs.take());
    else runs.add(...element);
  });
  const book = { strings, formats: readFormats(parts.get('xl/styles.xml')), firstDay, cells: 0 };
  return Array.from(shown, ([path, name]) => ({ name, ...readCells(parts.get(path) ?? '', book) }));
}

/** Joins the runs of a cell's text, and keeps x² from becoming x2. */
function richText(): { add: Visitor; take: () => string } {
  let whole = '';
  let script: string | undefined;
  return {
    add(name, { val = '' }, text, parent) {
      if (name === 'vertAlign') script = SCRIPTS[val];
      if (name !== 't' || parent === 'rPh') return;
      const digits = script;
      const isPower = digits === SCRIPTS.superscript && !/^(?:[\d+−\s-]*|st|nd|rd|th)$/.test(text);
      if (isPower) whole += text.length > 1 ? `^(${text})` : `^${text}`;
      else
        whole += digits
          ? text.replace(/[\d+−-]/g, (sign) => digits.at('0123456789+'.indexOf(sign)) ?? sign)
          : text;
      script = undefined;
    },
    take() {
      const text = whole.replace(/_x([\da-f]{4})_/gi, (_, code) =>
        String.fromCharCode(Number.parseInt(code, 16)),
      );
      whole = '';
      return text;
    },
  };
}

/** The number format of each style. */
function readFormats(xml: string | undefined): string[] {
  const custom = new Map([[LOCAL_DATE, 'yyyy-mm-dd']]);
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
  const dated = new Set<number>();
  const runs = richText();
  let [row, column, value, formula] = [1, 0, '', ''];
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
    else if (name === 'f') formula = `=${text}`;
    else if (name === 'row') [row, column] = [Number(attributes.r ?? row) + 1, 0];
    else if (name === 'c') {
      const { r: address, t: type = 'n', s: style = 0 } = attributes;
      if (address) [row, column] = parseAddress(address);
      const pattern = book.formats[Number(style)] ?? 'General';
      // A formula with no saved result is read as its source.
      const shown =
        (type === 'inlineStr' ? runs.take() : value && show(value, type, pattern, book)) ||
        (type === 'str' ? '' : formula);
      if (shown.trim()) put(row, column, shown.trim());
      if (value && type === 'n' && hasDayButNoYear(pattern)) dated.add(row);
      [column, value, formula] = [column + 1, '', ''];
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
    dated: [...dated],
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
  if (type !== 'n') return value;
  const number = Number(value);
  // The General format would round the number to fit a narrow column, or give it an exponent.
  if (/^(?:general|@)$/i.test(pattern)) return String(Number(number.toPrecision(15)));
  const isDay = isDateFormat(pattern) && /[dy]/i.test(pattern);
  return format(pattern, number + (isDay ? firstDay : 0), {
    throws: false,
    invalid: value,
  }).replace(/\s+/g, ' ');
}
