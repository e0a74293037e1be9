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
  /** Those that anyone answered, the most often wrong at the first try first. */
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

interface Entry extends GivenAnswer {
  readonly isFirstTry: boolean;
}

/** All that was said to one question. */
interface Tally {
  readonly entries: Entry[];
  readonly answers: Map<string, AnswerReport>;
}

export function reportOf({ round, questions, pupils, verdicts }: MarkBook): Report {
  const byQuestion = new Map<number, Tally>();
  const reports = pupils.map(({ answers: given, ...pupil }) => {
    const met = new Set<number>();
    const entries = given.map((answer): Entry => {
      const question = questions[answer.question];
      const mark = markOf(question, answer, verdicts);
      const entry = { ...answer, mark, isFirstTry: !met.has(answer.question) };
      met.add(answer.question);
      const sofar: Tally = byQuestion.get(answer.question) ?? { entries: [], answers: new Map() };
      byQuestion.set(answer.question, sofar);
      sofar.entries.push(entry);
      const id = idOf(question, answer);
      const { said, count, isSettled } = sofar.answers.get(id) ?? {
        ...answer,
        isSettled: false,
        count: 0,
      };
      sofar.answers.set(id, {
        round,
        question: answer.question,
        ask: question.ask,
        said,
        mark,
        count: count + 1,
        isSettled: isSettled || mark !== answer.mark || answer.byVerdict === true,
      });
      return entry;
    });
    const answers = entries.map(({ question, said, mark }) => ({
      ask: questions[question].ask,
      said,
      mark,
    }));
    return { ...pupil, ...countsOf(entries), answers };
  });
  const groups = [...byQuestion].sort(([first], [second]) => first - second);
  const answers = groups.flatMap(([, group]) => [...group.answers.values()]);
  return {
    ...countsOf(groups.flatMap(([, { entries }]) => entries)),
    pupils: reports,
    questions: groups
      .toSorted(([, first], [, second]) => missRate(second) - missRate(first))
      .map(([question, group]) => ({
        question,
        ...questions[question],
        ...countsOf(group.entries),
        wrongAnswers: [...group.answers.values()]
          .filter(({ mark }) => mark === 'wrong')
          .sort((first, second) => second.count - first.count),
      })),
    toSettle: answers.filter(({ mark }) => mark === 'unsure'),
    settled: answers.filter(({ isSettled }) => isSettled),
  };
}

function missRate({ entries }: Tally): number {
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
