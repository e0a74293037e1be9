// Questions typed one under another: bare, numbered, or with their answers below.
import { quote } from '#core/text';
import { refuse } from '#locales/board-files';
import { listNote } from '../reading/notes.ts';
import { at } from '../reading/rows.ts';
import type { Row } from '../sheet.ts';
import {
  endsInQuery,
  type Found,
  filledOf,
  findHeader,
  type Item,
  namesAnswers,
} from './columns.ts';

/** "1.", "(1)", "Q1:" or a bullet, but not the 3. of 3.5, nor the minus of "- 3 + 5". */
const NUMBERED =
  /^(?:(?:q|question|问题) ?\d{0,4} ?[.):：、]|第 ?\d{1,4} ?[题題][.:：、]?|[(（]?\d{1,4}(?:[)）、．]|\.(?!\d))|[•·▪◦‣]|[-*](?= \p{L}))\s*/iu;
const ANSWERED = /^(?:a|ans|answer|答案?) ?\d{0,4} ?[:：]\s*/i;
const CHOICE = /^[(（]?[a-e][.)）、．]/i;

/** In a numbered list, the lines just under a question go with it. */
export function readList(rows: readonly Row[]): Found {
  const texts = rows.map((row) => filledOf(row)[0]);
  const follows = (index: number): boolean => rows[index]?.line === rows[index - 1]?.line + 1;
  const isNumbered =
    texts.filter((text) => NUMBERED.test(text)).length >= Math.min(2, texts.length);
  const header = findHeader(rows);
  const isSpaced = rows.every((_, index) => !follows(index));
  const hasTitle = !isNumbered && !isSpaced && !follows(1) && !endsInQuery(texts[0]);
  // Letters mark the choices of a question, unless they mark the first question too.
  const hasChoices = !CHOICE.test(texts[Math.max(header + 1, Number(hasTitle))] ?? '');
  const [items, others, joined]: [Item[], Row[], number[]] = [[], [], []];
  /** Under a heading such as "Answers", the questions that wait for theirs. */
  let waiting: Item[] | undefined;
  texts.forEach((text, index) => {
    const { line } = rows[index];
    const [last, isChoice] = [items.at(-1), hasChoices && CHOICE.test(text)];
    const words = isNumbered ? text.replace(NUMBERED, '') : text;
    if (index === header) return;
    if (index < header || (index === 0 && hasTitle)) others.push(rows[index]);
    else if (last && namesAnswers(text) && (!follows(index) || /[:：]$/.test(text) || isNumbered))
      waiting = [...items];
    else if (waiting) {
      const number = Number(/\d+/.exec(text.slice(0, text.length - words.length))?.[0]);
      const item = number ? items.at(number - 1) : waiting.shift();
      if (!item || item.answer) throw at(line, refuse('answer-alone', { text: quote(text) }));
      item.answer = words;
    } else if (last && !last.answer && ANSWERED.test(text))
      last.answer = text.replace(ANSWERED, '');
    else if (words && (isNumbered ? words !== text : !isChoice)) items.push({ ask: words, line });
    else if (last && words && (follows(index) || isChoice)) {
      last.ask += ` ${text}`;
      joined.push(line);
    } else others.push(rows[index]);
  });
  return { items, others, notes: listNote('joined', joined) };
}
