// The server's side of a class quiz. Each pupil has a table of their own: they answer, and a right
// answer earns a roll. Questions and rolls are drawn as they are needed, so nothing is replayed.
import { freshSeed, seededRandom } from '#core/chance';
import { quote } from '#core/input';
import { refuse } from '#locales/online';
import type { ActionContext, Referee } from '#online/games';
import { DAY, GRACE_PERIOD, MINUTE, ROOM_LIMITS } from '#online/limits';
import { placesIn } from '#online/places';
import { markOf } from '#online/report';
import { checkSoloTable } from '#online/seating';
import {
  type Change,
  type GivenAnswer,
  personOf,
  type RoomState,
  type Round,
  type Sheet,
  type Status,
  type Table,
} from '#online/state';
import { snakesGame } from '#snakes/game';
import { allQuestions } from '#snakes/rules/board';
import { chooseQuestion, pauseAfterMiss, prepareQuestions } from '#snakes/rules/class-quiz';
import { rollDice } from '#snakes/rules/dice';
import { lapCourse, placeAt, playTurn } from '#snakes/rules/laps';
import { markAnswer } from '#snakes/rules/marking';
import { tidyAnswer } from '../questions.ts';
import { optionsOf } from '../status.ts';
import { readWanted } from './wanted.ts';

/** The processes of one server may have clocks that differ by this much. */
const LEEWAY = 250;

const random = seededRandom(freshSeed() + freshSeed());

export const quizReferee: Referee = {
  game: snakesGame,

  async setUp(wanted, link) {
    const { options } = await readWanted(wanted, link);
    const { questions, ...counts } = prepareQuestions(allQuestions(options.board), random);
    if (questions.length === 0) throw refuse('no-keys');
    const players = [{ name: '', computer: false }];
    return {
      setup: {
        options: snakesGame.formatOptions({ ...lapCourse(options), players, realDice: false }),
        seats: ROOM_LIMITS.players,
        opening: { square: 0, laps: 0, score: 0 },
        quiz: wanted.quiz,
        counts: { asked: questions.length, ...counts },
      },
      questions,
    };
  },

  roundRules({ quiz = { minutes: 0 } }) {
    const rules = { solo: true, staysOpen: true };
    if ('minutes' in quiz) return { ...rules, duration: Math.ceil(quiz.minutes * MINUTE) };
    const duration = Math.ceil(quiz.days * DAY);
    return { ...rules, duration, startsAtOnce: true, hidesStandings: true };
  },

  deal: (room, _, pupils) =>
    pupils.flatMap(({ id, team }): Change[] => {
      const standings = [{ ...room.setup.opening, team }];
      const status = { moves: 0, standings, turn: 0, over: false };
      return [{ kind: 'dealt', players: [id], moves: [], status }, ask(room, id, [])];
    }),

  startOf: () => undefined,

  play(context, round, table, { words, said }) {
    const { room, device, now } = context;
    const sheet = round.sheets[device];
    if (!sheet || table !== checkSoloTable(room, device, now, GRACE_PERIOD))
      throw refuse('not-playing');
    const word = words.join(' ');
    if (word === 'answer') return answer(context, round, table, sheet, said);
    if (word === 'roll') return roll(context, round, table, sheet);
    throw refuse('not-a-move', { move: quote(word) });
  },

  skipTime: () => undefined,
  skip: () => [],

  /** A pupil who is let back in goes on where they were. */
  goOn(room, round, table) {
    const { id, team, gone } = personOf(room, table.players[0]);
    const [standing] = table.status.standings;
    const changes: Change[] = [];
    if (!gone && round.withdrawn.includes(id)) changes.push({ kind: 'reinstated', person: id });
    if (team !== standing.team)
      changes.push(moved(round, table, { standings: [{ ...standing, team }] }));
    return changes;
  },

  winners: (round) =>
    placesIn(round)
      .filter(({ rank, score }) => rank === 1 && score > 0)
      .map(({ table }) => table.players[0]),
};

function answer(
  { room, device, now }: ActionContext,
  round: Round,
  table: Table,
  { asked, answers }: Sheet,
  text?: string,
): Change[] {
  const question = asked && room.questions?.[asked.question];
  if (!question) throw refuse('roll-first');
  const askedAt = Math.max(asked.at, round.startsAt);
  if (now < askedAt - LEEWAY)
    throw refuse('question-later', { seconds: Math.ceil((askedAt - now) / 1000) });
  const said = tidyAnswer(question, text);
  const marked = { question: asked.question, said, mark: markAnswer(question, said) };
  const mark = markOf(question, marked, room.verdicts);
  const given = mark === marked.mark ? marked : { ...marked, mark, byVerdict: true };
  const answered: Change = { kind: 'answered', person: device, ...given };
  if (given.mark !== 'wrong') return [answered];
  const all = [...answers, given];
  if (isFinished(room, all)) return [answered, moved(round, table, { over: true })];
  return [answered, ask(room, device, all, pauseAfterMiss(question, now - askedAt))];
}

function roll({ room, device }: ActionContext, round: Round, table: Table, sheet: Sheet): Change[] {
  if (sheet.asked) throw refuse('question-open');
  const course = optionsOf(room);
  const { moves, standings } = table.status;
  const { score: from = 0, team } = standings[0];
  const { rolls, distance } = playTurn(course, from, (count) =>
    rollDice(course.rules.dice, moves + count, random),
  );
  const over = isFinished(room, sheet.answers);
  const change = moved(round, table, {
    moves: moves + rolls.length,
    standings: [{ ...placeAt(course, distance), score: distance, team }],
    lastTurn: { from, rolls },
    over,
  });
  return over ? [change] : [change, ask(room, device, sheet.answers)];
}

function ask(
  { questions = [] }: RoomState,
  person: number,
  answers: readonly GivenAnswer[],
  pause?: number,
): Change {
  const question = chooseQuestion(questions.length, answers, random);
  return { kind: 'asked', person, question, pause };
}

function isFinished({ setup: { quiz } }: RoomState, answers: readonly GivenAnswer[]): boolean {
  const most = quiz && 'questions' in quiz ? quiz.questions : ROOM_LIMITS.answersInQuiz;
  return answers.length >= most;
}

function moved(round: Round, table: Table, changes: Partial<Status>): Change {
  const status = { ...table.status, ...changes };
  return { kind: 'moved', table: round.tables.indexOf(table), moves: [], status };
}
