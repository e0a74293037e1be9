// A quiz's report as tables for a spreadsheet: a row for each pupil, or a row for each answer.
import type { Locale } from '#i18n/text';
import { columnText } from '#locales/quiz-report';
import { isUnfinished, type MarkBook, markOf, type PupilReport, reportOf } from '#online/report';
import { formatCsv } from '#snakes/formats/question-file';

type Cell = string | number;

/** A spreadsheet shows such a number as it is written. */
const PLAIN_NUMBER = /(?:0|-?[1-9]\d{0,10}|-?(?:0|[1-9]\d{0,4})\.\d{0,4}[1-9])$/;
/** What it would run as a formula, or turn into a date or another number, as it would 1/2, 007 or 2.50. */
const WOULD_CHANGE = /'*[=+\-@＝＋－＠\t\r]|(?=.*\d)[\d\s.,:/%$€£()eE+-]+$/;
const NEEDS_GUARD = RegExp(`^(?!${PLAIN_NUMBER.source})(?:${WOULD_CHANGE.source})`);

/** `teamName` words a team's number, and `unnamed` stands for a name that was erased. */
export interface CsvWords {
  readonly language: Locale;
  readonly unnamed: string;
  readonly teamName: (team: number) => string;
}

export function marksCsv(book: MarkBook, { language, unnamed, teamName }: CsvWords): string {
  const text = columnText(language);
  const { pupils } = reportOf(book);
  const percent = (part: number, whole: number): Cell =>
    whole ? Math.round((100 * part) / whole) : '';
  const columns: [string, (pupil: PupilReport) => Cell][] = [
    [text.pupil, ({ name }) => name || unnamed],
    [text.answered, ({ answered }) => answered],
    [text.right, ({ right }) => right],
    [text.percent, ({ right, answered }) => percent(right, answered)],
    [text.toCheck, ({ unsure }) => unsure],
    [text.firstTries, ({ firstTries }) => firstTries],
    [text.rightFirstTime, ({ rightFirstTime }) => rightFirstTime],
  ];
  const { quiz } = book;
  if ('questions' in quiz) {
    columns.push([text.set, () => quiz.questions]);
    columns.push([text.finished, (pupil) => (isUnfinished(quiz, pupil) ? text.no : text.yes)]);
  }
  if (pupils.some(({ team }) => team))
    columns.push([text.team, ({ team }) => (team ? teamName(team) : '')]);
  return toCsv([
    columns.map(([heading]) => heading),
    ...byName(pupils, language).map((pupil) => columns.map(([, cell]) => cell(pupil))),
  ]);
}

export function answersCsv(book: MarkBook, { language, unnamed }: CsvWords): string {
  const text = columnText(language);
  const rows = byName(book.pupils, language).flatMap(({ name, answers }) =>
    answers.map((given, index) => {
      const question = book.questions[given.question];
      const mark = text.marks[markOf(question, given, book.verdicts)];
      return [name || unnamed, index + 1, question.ask, given.said, mark, question.answer ?? ''];
    }),
  );
  return toCsv([[text.pupil, text.number, text.question, text.said, text.mark, text.key], ...rows]);
}

export function byName<Pupil extends { readonly name: string }>(
  pupils: readonly Pupil[],
  language: Locale,
): Pupil[] {
  const { compare } = new Intl.Collator(language, { numeric: true });
  return pupils.toSorted((first, second) => compare(first.name, second.name));
}

function toCsv(rows: readonly (readonly Cell[])[]): string {
  return formatCsv(
    rows.map((row) => row.map(String)),
    NEEDS_GUARD,
  );
}
