// Turns the questions in JSON into the rows of a table, with a column for each key.
import { LIMITS } from '#core/input';
import { checkItemCount, checkMatchCount, checkRowCount, type Row } from '../reading/rows.ts';
import { plainFromHtml } from './html.ts';
import { isNamed } from './words.ts';

type Fields = Readonly<Record<string, unknown>>;

export interface JsonTable {
  /** A row's line is its place in the list. */
  readonly rows: readonly Row[];
  readonly hasHeader: boolean;
  readonly title?: string;
}

const MOST_KEYS = 100;
/** A flag by such a name says something else than that a choice is right. */
const OTHER_FLAG =
  /select|chose|check|click|user|abled|hid|vis|show|activ|lock|fix|shuffl|html|image/i;
const ENTITY = /&(?:[a-z]{2,8}|#\d+|#x[\da-f]+);/i;

const isFields = (value: unknown): value is Fields =>
  Object(value) === value && !Array.isArray(value);
const isScalar = (value: unknown): value is string | number | boolean | null | undefined =>
  Object(value) !== value;

const partsOf = (value: unknown): unknown[] => (isFields(value) ? Object.values(value) : [value]);

/** Undefined if the text is not JSON, nor a record of JSON on each line. */
export function readJson(text: string): JsonTable | undefined {
  // JSON.parse has no limits of its own.
  checkMatchCount(text, /[[{,]/g);
  const data = parse(text) ?? parse(`[${text.trim().replace(/\}\s*\n\s*\{/g, '},{')}]`);
  if (data === undefined) return undefined;
  const named = isFields(data) ? (data.title ?? data.name ?? data.subject) : undefined;
  const title = typeof named === 'string' ? named : undefined;
  const asked = questionsIn(data);
  const items = asked.length > 0 ? asked : longestList(data);
  checkRowCount(1, items.length);
  if (!items.every(isFields)) {
    const rows = items.map((item, index) => ({
      cells: [item].flat(2).flatMap(partsOf).map(toCell),
      line: index + 1,
    }));
    return { rows, hasHeader: false, title };
  }
  const records = items.map((item) => new Map(flatten(item)));
  // The columns of one list stay together, though only a later record has its fifth item.
  const found = [...new Set(records.flatMap((record) => [...record.keys()]))].slice(0, MOST_KEYS);
  const names = [...new Set(found.map(nameOf))];
  const keys = found.sort(
    (first, second) => names.indexOf(nameOf(first)) - names.indexOf(nameOf(second)),
  );
  checkItemCount(1, keys.length * records.length);
  const rows = records.map((record) => keys.map((key) => record.get(key) ?? ''));
  return {
    rows: [keys.map(nameOf), ...rows].map((cells, line) => ({ cells, line })),
    hasHeader: true,
    title,
  };
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The records that have a question, however they are grouped. */
function questionsIn(value: unknown, depth = 0): Fields[] {
  if (isScalar(value) || depth > LIMITS.nesting) return [];
  const inner = Object.values(value as Fields).flatMap((each) => questionsIn(each, depth + 1));
  const asks = ([key, text]: [string, unknown]): boolean =>
    (typeof text === 'string' || typeof text === 'number' || (isFields(text) && 'text' in text)) &&
    isNamed('question', key);
  return inner.length === 0 && isFields(value) && Object.entries(value).some(asks)
    ? [value]
    : inner;
}

/** A record of nothing but texts, such as `{ "dog": "Hund" }`, is a list of pairs. */
function longestList(value: unknown, depth = 0): unknown[] {
  if (Array.isArray(value)) return value;
  if (!isFields(value) || depth > LIMITS.nesting) return [];
  const values = Object.values(value);
  if (values.every(isScalar)) return Object.entries(value);
  if (values.length > 2 && values.every(isFields)) return values;
  return values
    .map((each) => longestList(each, depth + 1))
    .reduce((most, each) => (each.length > most.length ? each : most));
}

/** `options[]2` is a column named `options[]`. */
const nameOf = (key: string): string => key.replace(/(?<=\[\])\d+$/, '');

function flatten(record: Fields): [key: string, cell: string][] {
  return Object.entries(record).flatMap(([key, value]): [string, string][] => {
    if (isScalar(value)) return [[key, toCell(value)]];
    if (!Array.isArray(value)) {
      return Object.entries(value as Fields).map(([part, each]) => [
        `${key} ${part}`,
        choiceText(each),
      ]);
    }
    if (value.length === 1 && isScalar(value[0]) && isNamed('answer', key))
      return [[key, toCell(value[0])]];
    // A list under "correct" is several keys, and one under "answers" is as likely to be the choices.
    const areKeys =
      value.every(isScalar) &&
      isNamed('answer', key) &&
      (isNamed('right', key) || !/s$/i.test(key));
    const cells = value.slice(0, MOST_KEYS).map(choiceText);
    return cells.map((cell, index) => [
      areKeys && index === 0 ? key : `${areKeys ? 'also accepted' : key}[]${index}`,
      cell,
    ]);
  });
}

/** A choice such as `{ "text": "Whale", "correct": true }` is written with a tick. */
function choiceText(choice: unknown): string {
  if (!isFields(choice)) return toCell(choice);
  const fields = Object.entries(choice);
  const texts = fields.filter(
    ([key, value]) => isScalar(value) && typeof value !== 'boolean' && !isNamed('right', key),
  );
  const isText = ([key]: [string, unknown]): boolean =>
    /text|content|value/i.test(key) ||
    isNamed('choice', key) ||
    (isNamed('answer', key) && key !== 'key');
  const [, text] =
    texts.find(isText) ?? texts.findLast(([, value]) => typeof value === 'string') ?? [];
  const flags = fields.filter(
    ([key, value]) => typeof value === 'boolean' && !OTHER_FLAG.test(key) && !isNamed('wrong', key),
  );
  const named = fields.filter(([key]) => isNamed('right', key) || /answer/i.test(key));
  // A choice's only flag says whether it is right, in whatever language.
  const isRight = [...named, ...(flags.length === 1 ? flags : [])].some(
    ([, value]) => /^(?:true|1|yes)$/i.test(String(value)) && value !== text,
  );
  return `${toCell(text)}${isRight ? ' ✓' : ''}`;
}

function toCell(value: unknown): string {
  const text = isScalar(value) ? String(value ?? '').trim() : '';
  // Tags are left as they are, since they may be what the question is about.
  return (
    (ENTITY.test(text) &&
      plainFromHtml(text.replaceAll('<', '&lt;').replaceAll('\n', '<br>')).text) ||
    text
  );
}
