// What the teacher of a quiz can do: its clock, its teams and its marks. These functions refuse a
// request, or give the changes to store.
import { freshSeed, seededRandom, shuffled } from '#core/chance';
import { refuse } from '#locales/online';
import type { ActionContext } from '../games.ts';
import { DAY, MINUTE, ROOM_LIMITS } from '../limits.ts';
import type { Action } from '../protocol.ts';
import { checkPlaying, hasSeat, mayChooseTeam, playersOf } from '../seating.ts';
import type { Change, Quiz } from '../state.ts';
import { changed, checkHost, findPerson } from './people.ts';
import { hasGiven } from './privacy.ts';

function checkTeacher(context: ActionContext): Quiz {
  const { quiz } = context.room.setup;
  if (!quiz) throw refuse('not-a-quiz');
  checkHost(context);
  return quiz;
}

export function pause(context: ActionContext, { paused }: Action<'pause'>): Change[] {
  checkTeacher(context);
  const { endsAt = 0, timeLeft } = checkPlaying(context.room);
  if (paused === (timeLeft !== undefined)) return [];
  if (timeLeft !== undefined) return [{ kind: 'timed', endsAt: context.now + timeLeft }];
  return [{ kind: 'timed', timeLeft: Math.max(0, endsAt - context.now) }];
}

export function extend(context: ActionContext, { minutes }: Action<'extend'>): Change[] {
  const quiz = checkTeacher(context);
  const { now } = context;
  const { endsAt = 0, timeLeft } = checkPlaying(context.room);
  const left = (timeLeft ?? Math.max(0, endsAt - now)) + Math.ceil(minutes * MINUTE);
  const { quizMinutes, homeworkDays } = ROOM_LIMITS;
  if (left > ('days' in quiz ? homeworkDays * DAY : quizMinutes * MINUTE))
    throw refuse('too-much-time', { minutes: quizMinutes, days: homeworkDays });
  return [
    { kind: 'timed', ...(timeLeft === undefined ? { endsAt: now + left } : { timeLeft: left }) },
  ];
}

/** The pupils are dealt again only if the number of teams changes. Later ones join the smallest. */
export function setTeams(context: ActionContext, { count, chosen }: Action<'teams'>): Change[] {
  checkTeacher(context);
  const { room } = context;
  if (count === 1) throw refuse('no-such-team');
  const setting: Change = { kind: 'set', to: { teams: count, choosesTeams: chosen } };
  if (count === room.teams) return [setting];
  const dealt = shuffled(playersOf(room), seededRandom(freshSeed())).map((pupil, place) => ({
    ...pupil,
    team: count > 0 ? (place % count) + 1 : undefined,
  }));
  const gone = room.people.filter((person) => person.team && !hasSeat(person));
  return [setting, ...[...dealt, ...gone.map((one) => ({ ...one, team: undefined }))].map(changed)];
}

export function joinTeam(context: ActionContext, { person: id, team }: Action<'team'>): Change[] {
  const { room, device } = context;
  const person = findPerson(room, id);
  if (id !== device) checkHost(context);
  if (team > room.teams) throw refuse('no-such-team');
  if (!hasSeat(person)) throw refuse('not-playing');
  if (id === device && !mayChooseTeam(room, device)) throw refuse('teams-fixed');
  return team === person.team ? [] : [changed({ ...person, team })];
}

export function settle(context: ActionContext, wanted: Action<'settle'>): Change[] {
  checkTeacher(context);
  const { room } = context;
  const { kind: _, ...verdict } = wanted;
  if (!room.people.some(({ id }) => hasGiven(room, id, verdict))) throw refuse('no-such-answer');
  return [{ kind: 'settled', verdict }];
}
