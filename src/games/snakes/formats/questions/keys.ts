// Works out which choices a file's keys mean. A key may be the text of a choice, its letter or its
// number, and the whole file is the evidence for which. What that leaves open is not guessed.
import { type Choice, foldLabel, isSameLabel, splitLabel } from './choices.ts';
import { KEY_STYLES, type KeyStyle } from './options.ts';
import { bareName, isNamed, truthOf } from './words.ts';

export interface Keyed {
  /** As they are written. One may name several choices, as `B, D` does. */
  readonly keys: readonly string[];
  /** A blank one keeps its place, since keys count it. */
  readonly choices: readonly Choice[];
}

const BETWEEN_KEYS = /\s*(?:[,;|/&+，、；\n]|\s(?:and|or|et|y|und|и)\s)\s*/;

/** The indexes of the choices that the keys name, if they all name one in this style. */
function readAs(style: KeyStyle, { keys, choices }: Keyed): number[] | undefined {
  const find = (key: string): number[] => {
    if (style === 'text') return [byText(key, choices)];
    const bare = withoutName(key).replace(/^[\s([（【"']+|[\s)\]）】"'.。]+$/g, '');
    if (style !== 'letter')
      return [/^\d+(?:\.0)?$/.test(bare) ? Number(bare) - Number(style === 'from-1') : -1];
    const isRun = /^(?:\p{L}|[A-HＡ-Ｈ ]+|a?b?c?d?e?|[А-Е]+)$/u.test(bare);
    return isRun && bare
      ? Array.from(bare.replaceAll(' ', ''), (one) => byLabel(one, choices))
      : [-1];
  };
  const areFound = (indexes: number[]): boolean => indexes.every((index) => choices[index]?.text);
  const indexes = keys.flatMap((key) => {
    const whole = find(key);
    return areFound(whole) ? whole : key.split(BETWEEN_KEYS, 30).filter(Boolean).flatMap(find);
  });
  return indexes.length > 0 && areFound(indexes) ? [...new Set(indexes)] : undefined;
}

/** `Option B` and `answer_2` are B and 2. */
function withoutName(key: string): string {
  if (key.length < 4) return key;
  const [, name, label] = /^(\D{2,}) (\S)$/.exec(bareName(key.replace(/[()]/g, ''))) ?? [];
  return name && (isNamed('choice', name) || isNamed('answer', name)) ? label : key;
}

function byLabel(written: string, choices: readonly Choice[]): number {
  const label = foldLabel(written);
  const own = choices.findIndex((choice) => choice.label && isSameLabel(choice.label, label));
  const areLettered = choices.some((choice) => /\p{L}/u.test(choice.label ?? ''));
  return own >= 0 || areLettered ? own : 'abcdefghijklmnopqrstuvwxyz'.indexOf(label);
}

const loosely = (text: string): string =>
  text
    .normalize('NFC')
    .toLowerCase()
    .replace(/[\s"“”'’*`]+|[.。;]$/g, '');

function byText(key: string, choices: readonly Choice[]): number {
  const exact = choices.findIndex(({ text }) => text === key);
  if (exact >= 0) return exact;
  const only = (test: (text: string) => boolean): number => {
    const passed = choices.filter(({ text }) => text && test(text));
    return passed.length === 1 ? choices.indexOf(passed[0]) : -1;
  };
  const looseKey = loosely(key);
  const near = only((text) => loosely(text) === looseKey);
  const truth =
    near < 0 && choices.filter(({ text }) => text).length <= 4 ? truthOf(key) : undefined;
  return truth === undefined ? near : only((text) => truthOf(text) === truth);
}

/** A key such as `b) eight`, or `B, because…`. Its letter and its text must not disagree. */
function byBoth(key: string, choices: readonly Choice[]): number {
  const { label, text } = splitLabel(key.replace(/^([A-H])(?=\s?[(（—–\n]|, \p{Ll}{3})/u, '$1)'));
  if (!label || !text || splitLabel(text).label) return -1;
  const [lettered, worded] = [
    byLabel(label, choices),
    byText(text.replace(/^\(|\)$/g, ''), choices),
  ];
  return worded < 0 || worded === lettered ? lettered : -1;
}

/** The indexes of the right choices, or undefined if the keys don't clearly name any. */
export function rightChoices(item: Keyed, style: KeyStyle): number[] | undefined {
  const own = readAs(style, item);
  if (own) return own;
  // Some files change their style from row to row. A number is never taken for a position then.
  const [worded, lettered] = [readAs('text', item), readAs('letter', item)];
  if (worded && lettered) return worded.join() === lettered.join() ? worded : undefined;
  const both = item.keys.map((key) => byBoth(key, item.choices));
  return (
    worded ?? lettered ?? (both.every((index) => item.choices[index]?.text) ? both : undefined)
  );
}

/** How many of the items have keys that name choices, if numbers count from where suits the most. */
export function countFitting(items: readonly Keyed[]): number {
  const unread = items.filter((item) => !rightChoices(item, 'letter'));
  const fitting = (style: KeyStyle): number => unread.filter((item) => readAs(style, item)).length;
  return items.length - unread.length + Math.max(fitting('from-1'), fitting('from-0'));
}

/**
 * The styles that these keys could be in, the likeliest first. If there are several, they give
 * different answers. `stated` are the styles that the file's format allows, if it says.
 */
export function possibleStyles(
  items: readonly Keyed[],
  stated: readonly KeyStyle[] = [],
): KeyStyle[] {
  const readings = KEY_STYLES.map((style) => {
    const read = items.map((item) => readAs(style, item)?.join());
    return { style, read, fits: read.filter(Boolean).length };
  }).sort((first, second) => second.fits - first.fits);
  const [best] = readings;
  const slips = items.filter(
    (item, index) => !best.read[index] && !rightChoices(item, best.style),
  ).length;
  // A style is ruled out by the keys that it can't read, if they are too many to be slips.
  const rivals = readings.filter(
    ({ read, fits }) =>
      best.fits - fits <= Math.min(2 * slips, best.fits / 2) &&
      read.some((each, index) => each && best.read[index] && each !== best.read[index]),
  );
  const styles = [best, ...rivals].map(({ style }) => style);
  const allowed = styles.filter((style) => stated.includes(style));
  return allowed.length > 0 ? allowed : styles;
}
