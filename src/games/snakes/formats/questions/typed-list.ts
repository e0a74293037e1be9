// Reads questions that are typed one under another, as in a document or in the Aiken format: bare or
// numbered, with their choices and answers under them, or with a key at the end.
import { choiceLetter } from '#snakes/rules/question';
import { checkMatchCount, listNote } from '../reading/rows.ts';
import { choicesInCell, cutAtChoices, splitLabel } from './choices.ts';
import type { Entries, Entry } from './entries.ts';
import { blocksOf } from './markdown.ts';
import { findChoices } from './typed-choices.ts';
import { type Item, ListReader } from './typed-items.ts';
import { typedLines } from './typed-lines.ts';
import { endsAsQuestion, MOST, shareOf } from './words.ts';

/** Its `right` holds each key as it was written, and its choices keep their labels. */
export function readTypedList(text: string): Entries {
  checkMatchCount(text, /\s+|[:：.)）]\S/g);
  const { blocks, pictured } = blocksOf(text);
  const lines = typedLines(blocks);
  findChoices(lines);
  const { items, others } = new ListReader(lines).read();
  const countKeys = (): number => items.filter(({ key }) => key).length;
  const named = countKeys();
  const joined = placeLinesUnder(items);
  const isQuiz = shareOf(items, ({ choices, key }) => choices.length > 0 || key) > 0.5;
  // Among questions with choices or answers, a line that has neither and asks nothing is a heading.
  const isHeading = (item: Item): boolean =>
    !item.ask ||
    (isQuiz &&
      item.choices.length === 0 &&
      item.key === undefined &&
      !item.number &&
      !endsAsQuestion(item.ask));
  const asked = items.filter((item) => !isHeading(item));
  const unused = [
    ...others,
    ...items
      .filter(isHeading)
      .map(({ ask, choices, line }) => ({ text: ask || (choices[0]?.whole ?? ''), line })),
  ]
    .filter((each) => each.text)
    .sort((first, second) => first.line - second.line);
  const hasTitle = unused[0]?.line < asked[0]?.line;
  const skipped = unused.slice(Number(hasTitle)).map(({ line }) => line);
  return {
    title: hasTitle ? unused[0].text.split('\n')[0] : undefined,
    entries: asked.flatMap(inParts).map(toEntry),
    isGuess: countKeys() > 2 * named || lines.some(({ isGuess }) => isGuess),
    notes: [
      ...listNote('joined', joined),
      ...listNote('noQuestion', new Set(skipped)),
      ...listNote('lostMedia', pictured),
    ],
  };
}

/** Lettered lines that each have an answer of their own are questions and not choices. */
function inParts(item: Item): Item[] {
  const { ask, choices, key = '' } = item;
  const [before, ...keys] = cutAtChoices(key);
  const areParts =
    !before &&
    keys.length === choices.length &&
    choices.every(({ text }, at) => splitLabel(keys[at]).text !== text);
  if (!areParts || keys.length === 0) return [item];
  return choices.map(({ text, line }, at) => ({
    ...item,
    line,
    ask: `${ask}\n${text}`,
    choices: [],
    key: splitLabel(keys[at]).text,
  }));
}

function toEntry({ line, ask, choices, key = '', explain }: Item): Entry {
  const marked = choices.flatMap(({ isMarked, label }, index) =>
    isMarked ? (label ?? choiceLetter(index)) : [],
  );
  const isKeyMarked = !key && marked.length > 0 && marked.length < choices.length;
  const listed = choices.length === 1 ? choicesInCell(choices[0].text) : choices;
  return {
    line,
    ask,
    right: [isKeyMarked ? marked.join(', ').toUpperCase() : key],
    choices: listed.map(({ label, text }) => (label ? `${label.toUpperCase()}) ${text}` : text)),
    explain,
  };
}

/**
 * Where most questions have one plain line under them, that is the answer, and where they have
 * several, those are choices. Otherwise they join the question, and their numbers are returned.
 */
function placeLinesUnder(items: readonly Item[]): number[] {
  const bare = items.filter(({ choices }) => choices.length === 0);
  const isWhole = ({ ask, under }: Item): boolean =>
    under.length > 0 &&
    !under.some(({ text, kind }) => endsAsQuestion(text) || kind === 'more') &&
    !/[,:：]$/.test(under.length > 1 ? '' : ask);
  const isUsual =
    bare.length > Number(items.length > 1) &&
    shareOf(bare, isWhole) >= MOST &&
    bare.length > items.length / 2;
  return items.flatMap((item) => {
    const isSure =
      endsAsQuestion(item.ask) &&
      item.under.length === 1 &&
      item.under[0].text.length <= 30 &&
      !/[.:)]$/.test(item.under[0].text);
    if (item.choices.length === 0 && isWhole(item) && (isUsual || isSure)) {
      if (item.under.length > 1) item.choices.push(...item.under.splice(0));
      else if (!item.key) item.key = item.under.splice(0)[0].text;
    }
    item.ask = [item.ask, ...item.under.map(({ whole }) => whole)].join('\n');
    return item.under.filter(({ kind }) => kind !== 'more').map(({ line }) => line);
  });
}
