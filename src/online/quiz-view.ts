// A quiz as one person sees it: the places, the leaders, and a pupil's own question.
import { placesIn, ranked } from './places.ts';
import { markOf, verdictsIn } from './report.ts';
import { mayChooseTeam, tableOf } from './seating.ts';
import { type GivenAnswer, phaseOf, type RoomState, type Round } from './state.ts';
import {
  type MarkedAnswer,
  type PlayerView,
  type PupilView,
  playersAt,
  type RoomView,
  type RoundView,
  type TeamView,
  type Viewer,
  viewOf,
} from './view.ts';

/** `changesAt` is when the view will change by itself, as a question becomes due. */
export function viewQuiz(viewer: Viewer, now: number): { view: RoomView; changesAt?: number } {
  const { room, device } = viewer;
  const { setup, round, teams, choosesTeams } = room;
  const { question: _, ...view } = viewOf(viewer, viewQuizRound);
  if (!setup.quiz || !setup.counts) throw new Error('The room is not a quiz');
  const { asked } = round?.sheets[device] ?? {};
  const isOpen = round && asked && view.phase === 'playing' && round.timeLeft === undefined;
  const dueAt = isOpen ? Math.max(asked.at, round.startsAt) : undefined;
  const isDue = dueAt !== undefined && now >= dueAt;
  const changesAt = isDue ? undefined : dueAt;
  const { ask, choices } = (isDue && asked && room.seen[asked.question]) || {};
  const isShown = !room.roundRules.hidesStandings || view.host;
  const quiz = {
    settings: setup.quiz,
    counts: setup.counts,
    timeLeft: (view.phase === 'playing' ? round?.timeLeft : undefined) ?? null,
    teams,
    choosesTeams,
    leaders: isShown ? leadersOf(view.players) : [],
    leadingTeams: isShown ? leadingTeams(view.players) : [],
    own: view.you ? pupilView(viewer, changesAt) : null,
  };
  const question = ask === undefined ? {} : { question: { ask, ...(choices && { choices }) } };
  return { view: { ...view, ...question, quiz }, changesAt };
}

export function viewQuizRound(viewer: Viewer, round: Round): RoundView {
  const { room, device } = viewer;
  const isAlone = room.roundRules.hidesStandings && device !== room.host;
  const players = placesIn(round).flatMap(({ table, rank }): PlayerView[] => {
    if (isAlone && table.players[0] !== device) return [];
    const { moves, over, lastTurn } = table.status;
    const finished = over || round.winners !== null;
    const [player] = playersAt(viewer, table);
    // Teams may have been dealt again since this round.
    const { team } = table.status.standings[0];
    return [{ ...player, team, moves, finished, lastTurn, ...(!isAlone && { rank }) }];
  });
  return { players, moves: round.sheets[device]?.answers.length ?? 0 };
}

function teamsOf(players: readonly PlayerView[]): TeamView[] {
  const teams = new Set(players.flatMap(({ team }) => team ?? []));
  return ranked(
    Array.from(teams, (team) => {
      const pupils = players.filter((player) => player.team === team);
      return { team, score: pupils.reduce((sum, { score = 0 }) => sum + score, 0) / pupils.length };
    }),
  );
}

/** Of two teams, naming the first tells which is second, so both are shown unless one is a lone pupil. */
function leadingTeams(players: readonly PlayerView[]): TeamView[] {
  const teams = teamsOf(players);
  const isPair =
    teams.length === 2 &&
    teams.some(({ score }) => score > 0) &&
    teams.every(({ team }) => players.filter((player) => player.team === team).length > 1);
  return isPair ? teams.sort((first, second) => first.rank - second.rank) : leadersOf(teams);
}

/** Where all are level, all are first and nobody is last. */
function leadersOf<Entry extends { score?: number; rank?: number }>(
  entries: readonly Entry[],
): Entry[] {
  const last = Math.max(2, ...entries.map(({ rank = 0 }) => rank));
  const lowest = Math.min(last - 1, Math.ceil(entries.length / 2));
  return entries
    .filter(({ score = 0, rank = Infinity }) => score > 0 && rank <= lowest)
    .sort((first, second) => (first.rank ?? 0) - (second.rank ?? 0));
}

function pupilView({ room, device }: Viewer, nextAt?: number): PupilView {
  const { answers = [], asked } = room.round?.sheets[device] ?? {};
  const isFinished = phaseOf(room) === 'over' || tableOf(room, device)?.status.over;
  const verdicts = verdictsIn(room, room.round);
  const marks = answers.map((answer) => markOf(room.seen[answer.question], answer, verdicts));
  // Missed questions come back, so their keys stay out of the view until the pupil has finished.
  const missed = isFinished ? answers.filter((_, place) => marks[place] !== 'right') : [];
  const lastMisses = new Map(missed.map((answer) => [answer.question, answer]));
  const last = answers.at(-1);
  return {
    answered: answers.length,
    right: marks.filter((mark) => mark === 'right').length,
    unsure: marks.filter((mark) => mark === 'unsure').length,
    canRoll: last !== undefined && !asked && !isFinished,
    nextAt: last && nextAt ? nextAt : null,
    last: last ? markedAnswer(room, last) : null,
    missed: Array.from(lastMisses.values(), (answer) => ({
      ...markedAnswer(room, answer),
      mark: marks[answers.indexOf(answer)],
    })),
    canChooseTeam: mayChooseTeam(room, device),
  };
}

/** With the mark that was shown, which decided the roll whatever the teacher says later. */
export function markedAnswer(
  { seen }: RoomState,
  { question, said, mark }: GivenAnswer,
): MarkedAnswer {
  return { ask: '', ...seen[question], said, mark };
}
