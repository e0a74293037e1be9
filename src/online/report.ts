// The teacher's report of a quiz. A mark book holds the answers as they were given, and the report
// is worked out from it, so the same code serves a live room and a book kept on the teacher's device.
import {
  type AnswerMark,
  type GivenAnswer,
  personOf,
  type Quiz,
  type QuizQuestion,
  type RoomState,
  type Round,
  type Verdict,
} from './state.ts';

/** One round of a quiz, as plain JSON. The page stores these, so their keys must not be renamed. */
export interface MarkBook {
  readonly id: string;
  readonly code: string;
  readonly round: number;
  readonly quiz: Quiz;
  readonly startsAt: number;
  readonly isOver: boolean;
  /** Those that anyone answered, by their indexes. */
  readonly questions: Readonly<Record<number, QuizQuestion>>;
  readonly pupils: readonly {
    readonly id: number;
    /** Empty once it has been erased. */
    readonly name: string;
    readonly team?: number;
    readonly laps: number;
    readonly square: number;
    readonly answers: readonly GivenAnswer[];
  }[];
  /** The ids of those who are left out, since the teacher removed them before they had finished. */
  readonly withdrawn: readonly number[];
  readonly verdicts: readonly Verdict[];
}

/** An unsure answer is not among the right ones until the teacher says so. */
interface Counts {
  readonly answered: number;
  readonly right: number;
  readonly unsure: number;
  /** A missed question comes back after its key was shown, so first tries are counted apart. */
  readonly firstTries: number;
  readonly rightFirstTime: number;
}

export interface PupilReport extends Counts, Omit<MarkBook['pupils'][number], 'answers'> {
  readonly answers: readonly { ask: string; said: string; mark: AnswerMark }[];
}

/** One answer to one question, with how often it was given. `settle` takes it. */
export interface AnswerReport extends Omit<GivenAnswer, 'byVerdict'> {
  readonly round: number;
  readonly ask: string;
  readonly count: number;
  /** The mark is the teacher's. */
  readonly isSettled: boolean;
}

export interface QuestionReport extends Counts, QuizQuestion {
  /** Its index among the quiz's questions. */
  readonly question: number;
  /** The commonest first. */
  readonly wrongAnswers: readonly AnswerReport[];
}

export interface Report extends Counts {
  /** In order of arrival. */
  readonly pupils: readonly PupilReport[];
  /** Those that anyone answered, from the hardest down, going by the share of wrong first tries. */
  readonly questions: readonly QuestionReport[];
  /** The answers that wait for the teacher's word, and those that have had it. */
  readonly toSettle: readonly AnswerReport[];
  readonly settled: readonly AnswerReport[];
}

export function markBookOf(room: RoomState, round: Round): MarkBook {
  const { code, setup, questions: all = [] } = room;
  const { id, number, startsAt, winners, tables, sheets, withdrawn } = round;
  const pupils = tables.flatMap(({ players: [pupil], status }) => {
    const { laps = 0, square = 0, team } = status.standings[0];
    const { answers = [] } = sheets[pupil] ?? {};
    const { name } = personOf(room, pupil);
    return withdrawn.includes(pupil)
      ? []
      : { id: pupil, name, ...(team && { team }), laps, square, answers };
  });
  const asked = pupils.flatMap(({ answers }) => answers.map(({ question }) => question));
  const questions = Object.fromEntries(asked.map((index) => [index, all[index]]));
  const quiz = setup.quiz as Quiz;
  const isOver = winners !== null;
  const verdicts = verdictsIn(room, round);
  return {
    id,
    code,
    round: number,
    quiz,
    startsAt,
    isOver,
    questions,
    pupils,
    withdrawn,
    verdicts,
  };
}

/** Whether a pupil has homework left. It is done with the last answer, even if that one's roll is still to come. */
export function isUnfinished(quiz: Quiz, { answers }: { answers: readonly unknown[] }): boolean {
  return 'questions' in quiz && answers.length < quiz.questions;
}

export function verdictsIn({ verdicts }: RoomState, round: Round | null): Verdict[] {
  return verdicts.filter((verdict) => verdict.round === round?.number);
}

/** The fresh book, except that a server which has gone back to a backup takes no pupil's answers away. */
export function updatedBook(kept: MarkBook, fresh: MarkBook): MarkBook {
  const pupils = new Map(fresh.pupils.map((pupil) => [pupil.id, pupil]));
  const lost = kept.pupils.filter(
    ({ id, answers }) =>
      !fresh.withdrawn.includes(id) && answers.length > (pupils.get(id)?.answers.length ?? 0),
  );
  if (lost.length === 0) return fresh;
  for (const pupil of lost) pupils.set(pupil.id, pupil);
  const isKnown = new Set(fresh.verdicts.map((verdict) => JSON.stringify(verdict)));
  return {
    ...fresh,
    pupils: [...pupils.values()],
    questions: { ...kept.questions, ...fresh.questions },
    verdicts: [
      ...kept.verdicts.filter((verdict) => !isKnown.has(JSON.stringify(verdict))),
      ...fresh.verdicts,
    ],
  };
}

/** Typed answers that differ only in case and spacing are one answer. Two choices never are. */
function idOf(question: QuizQuestion | undefined, answer: Omit<GivenAnswer, 'mark'>): string {
  const { said } = answer;
  const isChoice = question?.choices?.includes(said);
  return `${answer.question} ${isChoice ? said : said.toLowerCase().replace(/\s+/g, ' ')}`;
}

export function isSameAnswer(
  question: QuizQuestion | undefined,
  one: GivenAnswer,
  other: GivenAnswer,
): boolean {
  return one.question === other.question && idOf(question, one) === idOf(question, other);
}

/** The latest of these verdicts on the answer, or else its own mark. */
export function markOf(
  question: QuizQuestion | undefined,
  answer: GivenAnswer,
  verdicts: readonly Verdict[],
): AnswerMark {
  return (verdicts.findLast((verdict) => isSameAnswer(question, answer, verdict)) ?? answer).mark;
}

/** An answer with the mark that it has now. */
interface Entry extends GivenAnswer {
  readonly ask: string;
  readonly isFirstTry: boolean;
  readonly isSettled: boolean;
}

export function reportOf(book: MarkBook): Report {
  const pupils = book.pupils.map(({ answers, ...pupil }) => ({
    pupil,
    entries: entriesOf(book, answers),
  }));
  const all = pupils.flatMap(({ entries }) => entries);
  const byQuestion = groupsOf(all, ({ question }) => question)
    .sort(([first], [second]) => first.question - second.question)
    .map((entries) => ({ entries, answers: distinctAnswers(book, entries) }));
  const distinct = byQuestion.flatMap(({ answers }) => answers);
  return {
    ...countsOf(all),
    pupils: pupils.map(({ pupil, entries }) => ({
      ...pupil,
      ...countsOf(entries),
      answers: entries.map(({ ask, said, mark }) => ({ ask, said, mark })),
    })),
    questions: byQuestion
      .toSorted((first, second) => missRate(second.entries) - missRate(first.entries))
      .map(({ entries, answers }) => ({
        question: entries[0].question,
        ...book.questions[entries[0].question],
        ...countsOf(entries),
        wrongAnswers: answers
          .filter(({ mark }) => mark === 'wrong')
          .sort((first, second) => second.count - first.count),
      })),
    toSettle: distinct.filter(({ mark }) => mark === 'unsure'),
    settled: distinct.filter(({ isSettled }) => isSettled),
  };
}

function entriesOf({ questions, verdicts }: MarkBook, answers: readonly GivenAnswer[]): Entry[] {
  const met = new Set<number>();
  return answers.map((answer) => {
    const question = questions[answer.question];
    const mark = markOf(question, answer, verdicts);
    const isFirstTry = !met.has(answer.question);
    met.add(answer.question);
    const isSettled = mark !== answer.mark || answer.byVerdict === true;
    return { ...answer, ask: question.ask, mark, isFirstTry, isSettled };
  });
}

/** Each is written as it was first met, and has the mark with which it was last met. */
function distinctAnswers({ round, questions }: MarkBook, entries: Entry[]): AnswerReport[] {
  return groupsOf(entries, (entry) => idOf(questions[entry.question], entry)).map((alike) => {
    const [{ question, ask, said }] = alike;
    const { mark } = alike[alike.length - 1];
    const isSettled = alike.some((entry) => entry.isSettled);
    return { round, question, ask, said, mark, count: alike.length, isSettled };
  });
}

function groupsOf(entries: readonly Entry[], keyOf: (entry: Entry) => unknown): Entry[][] {
  const groups = new Map<unknown, Entry[]>();
  for (const entry of entries) {
    const key = keyOf(entry);
    const group = groups.get(key) ?? [];
    group.push(entry);
    groups.set(key, group);
  }
  return [...groups.values()];
}

function missRate(entries: readonly Entry[]): number {
  const firsts = entries.filter(({ isFirstTry }) => isFirstTry);
  return firsts.filter(({ mark }) => mark === 'wrong').length / firsts.length;
}

function countsOf(entries: readonly Entry[]): Counts {
  const right = entries.filter(({ mark }) => mark === 'right');
  return {
    answered: entries.length,
    right: right.length,
    unsure: entries.filter(({ mark }) => mark === 'unsure').length,
    firstTries: entries.filter(({ isFirstTry }) => isFirstTry).length,
    rightFirstTime: right.filter(({ isFirstTry }) => isFirstTry).length,
  };
}
