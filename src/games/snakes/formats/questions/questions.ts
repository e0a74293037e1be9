// Settles the key of each item and makes it a question. A key that could be read in two ways, or in
// none, is never guessed: it is handed back as a doubt.
import { type Note, within } from '#core/input-error';
import { note } from '#locales/board-files';
import { checkQuestion, type Question } from '#snakes/rules/question';
import { listNote } from '../reading/rows.ts';
import { TRUE_FALSE } from './bank.ts';
import type { Item } from './items.ts';
import { countFitting, possibleStyles, rightChoices } from './keys.ts';
import type { KeyStyle, ListOptions } from './options.ts';
import { MOST, shareOf, truthOf } from './words.ts';

/** A key that names none of its question's choices. The question has no answer until it is settled. */
interface UnclearKey {
  /** Of the question, from 1. */
  readonly number: number;
  readonly line: number;
  readonly key: string;
}

export interface Settled {
  readonly questions: Question[];
  /** The style that keys are read in, and then any others that they could be in. */
  readonly styles: readonly KeyStyle[];
  /** If there are several, a question that tells them apart, with its answer in each. */
  readonly example?: { readonly ask: string; readonly answers: readonly string[] };
  readonly unclear: readonly UnclearKey[];
  readonly notes: readonly Note[];
}

/** With this many questions, a right choice that is always the first is no accident. */
const ENOUGH_TO_MIX = 5;
const TRUTH = /^(?:[TF]|true|false|[√×✔✘✅❌〇○])$/i;
const REFERS_TO_OTHERS =
  /\b(?:above|below|both|all of|none of|anteriores|[A-D] (?:and|&|y|et) [A-D]\b)|以上|выше/i;

export function settleKeys(
  listed: readonly Item[],
  stated: readonly KeyStyle[] | undefined,
  options: ListOptions,
): Settled {
  const items = options.columns && !options.key ? withKeysApart(listed) : listed;
  const keyed = items.filter(
    ({ keys, choices, isExact }) => !isExact && keys.length > 0 && choices.length > 0,
  );
  const possible = options.key ? [options.key] : possibleStyles(keyed, stated);
  const styles = keyed.length > 0 ? possible : [];
  const looksLikeKey = options.key === 'text' ? undefined : strayKeyPattern(items, styles[0]);
  const unclear: UnclearKey[] = [];
  const questions = withTrueAndFalse(items).map((item, index) => {
    const { ask, explain, line } = item;
    const choices = [...new Set(item.choices.map(({ text }) => text).filter(Boolean))];
    const own = rightAnswersOf(item, styles[0] ?? 'text', looksLikeKey);
    const given = options.answers?.[index + 1] ?? (own ? undefined : options.answers?.rest);
    const right = given === undefined ? own : chosenAnswers(given, item, choices);
    if (!right) unclear.push({ number: index + 1, line, key: item.keys.join(', ') });
    const [answer, ...accept] = right ?? [];
    const isApart =
      item.wrong.length > 0 ||
      (choices.length > 0 && right?.some((each) => !choices.includes(each)));
    const all = isApart ? withKeysMixedIn(ask, right ?? [], [...choices, ...item.wrong]) : choices;
    const shown = [...new Set(all)];
    return within({ line }, () =>
      checkQuestion({ ask, answer, accept, choices: shown.length > 1 ? shown : [], explain }),
    );
  });
  const linesWhere = (test: (question: Question, number: number) => unknown): number[] =>
    items.filter((_, index) => test(questions[index], index + 1)).map(({ line }) => line);
  const isKeyless = ({ choices, answer }: Question, number: number): unknown =>
    choices && !answer && items[number - 1].keys.length === 0;
  const mixed = styles.length > 1 ? undefined : mixIfAlwaysFirst(questions);
  return {
    questions: mixed ?? questions,
    styles,
    example: styles.length > 1 ? exampleOf(keyed, styles) : undefined,
    unclear,
    notes: [
      ...listNote(
        'severalRight',
        linesWhere(({ choices, accept }) => choices && accept),
      ),
      ...listNote('noRightChoice', items[0]?.isExact ? [] : linesWhere(isKeyless)),
      ...(mixed ? [note('mixedChoices')] : []),
    ],
  };
}

/** A person who says that the first of the choices is the answer means that the others are wrong. */
function withKeysApart(items: readonly Item[]): readonly Item[] {
  const keyed = items.filter(({ keys, choices }) => keys.length > 0 && choices.length > 0);
  // Keys that name choices in some unknown way are short, or the same few again and again.
  const texts = new Set(keyed.map(({ keys }) => keys[0]).filter(({ length }) => length > 1));
  const areTexts = texts.size > Math.max(2, keyed.length / 2);
  const areApart = areTexts && countFitting(keyed) < keyed.length / 4;
  return areApart ? items.map((item) => ({ ...item, isExact: true })) : items;
}

function exampleOf(items: readonly Item[], styles: readonly KeyStyle[]): Settled['example'] {
  return items
    .map((item) => ({
      ask: item.ask,
      answers: styles.map((style) => rightAnswersOf(item, style)?.[0] ?? ''),
    }))
    .find(({ answers }) => answers.every(Boolean) && answers[0] !== answers[1]);
}

/** A question with no choices whose key is written as the file's keys of choices are has lost them. */
function strayKeyPattern(items: readonly Item[], style: KeyStyle | undefined): RegExp | undefined {
  const letter = /^\(?[A-E][.)]?$/i;
  if (style === 'from-0' || style === 'from-1') return /^[0-4]$/;
  if (style === 'letter') return letter;
  const keyed = items.filter(({ keys }) => keys.length > 0);
  return keyed.length > 2 && shareOf(keyed, ({ keys }) => letter.test(keys[0])) >= MOST
    ? letter
    : undefined;
}

/** A key such as "true" implies two choices, if the list has choices or is mostly of such keys. */
function withTrueAndFalse(items: readonly Item[]): readonly Item[] {
  const isTruth = ({ keys }: Item): boolean => TRUTH.test(keys[0] ?? '');
  const areTruths = items.length > 1 && shareOf(items, isTruth) >= MOST;
  if (!areTruths && items.every(({ choices }) => choices.length === 0)) return items;
  // In Japan a ring means right, and a tick means wrong.
  const signs = [items.some(({ keys }) => /^[〇○]$/.test(keys[0] ?? '')) ? '〇' : '√', '×'];
  return items.map((item) => {
    const { keys, choices, wrong, isExact } = item;
    const isBare = choices.length === 0 && wrong.length === 0 && !isExact && keys.length === 1;
    if (!isBare || !isTruth(item)) return item;
    const texts = /^[a-z]/i.test(keys[0]) ? TRUE_FALSE : signs;
    const key = texts[Number(!truthOf(keys[0]))];
    return { ...item, keys: [key], choices: texts.map((text) => ({ text })), isExact: true };
  });
}

/** Undefined if they are in doubt. */
function rightAnswersOf(
  item: Item,
  style: KeyStyle,
  looksLikeKey?: RegExp,
): readonly string[] | undefined {
  const { keys, choices, wrong, isExact } = item;
  if (isExact || keys.length === 0 || wrong.length > 0) return keys;
  if (choices.length === 0) return looksLikeKey?.test(keys[0]) ? undefined : keys;
  return rightChoices(item, style)?.map((index) => choices[index].text);
}

function chosenAnswers(
  given: string,
  { keys }: Item,
  choices: readonly string[],
): readonly string[] | undefined {
  if (given === 'none') return [];
  if (given === 'text') return keys;
  const chosen = Array.from(given.toUpperCase(), (letter) => choices[letter.charCodeAt(0) - 65]);
  return chosen.length > 0 && chosen.every(Boolean) ? chosen : undefined;
}

/** Puts the right choices among the wrong ones, at a place that the question's words decide. */
function withKeysMixedIn(
  ask: string,
  right: readonly string[],
  others: readonly string[],
): string[] {
  const wrong = others.filter((text) => !right.includes(text));
  const all = [...right, ...wrong];
  if (all.length === 2 && all.every((text) => truthOf(text) !== undefined))
    return truthOf(all[0]) ? all : all.reverse();
  let hash = 0;
  for (const letter of ask.normalize())
    hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) % 1_000_003;
  return wrong.toSpliced(Math.abs(hash) % (wrong.length + 1), 0, ...right);
}

/** Programs that shuffle choices let people write the right one first, where it would give itself away. */
function mixIfAlwaysFirst(questions: readonly Question[]): Question[] | undefined {
  const canMix = ({ choices, answer }: Question): unknown =>
    choices &&
    answer &&
    !choices.some((text) => REFERS_TO_OTHERS.test(text)) &&
    truthOf(answer) === undefined;
  const mixable = questions.filter(canMix);
  if (
    mixable.length < ENOUGH_TO_MIX ||
    mixable.some(({ choices, answer }) => choices?.[0] !== answer)
  )
    return undefined;
  return questions.map((question) => {
    const { ask, answer = '', choices = [] } = question;
    return canMix(question)
      ? { ...question, choices: withKeysMixedIn(ask, [answer], choices) }
      : question;
  });
}
