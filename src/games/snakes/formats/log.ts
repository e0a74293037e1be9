// What happens in a game, in words, and the questions that were missed in it.
// Names and labels come out printable, but not escaped for markup.
import type { Transition } from '#core/game';
import { checkHistory } from '#core/history';
import { printable } from '#core/input';
import { formatList } from '#i18n/language';
import type { Locale } from '#i18n/text';
import { logText } from '#locales/snakes';
import type { SnakesHistory } from '#snakes/game';
import { questionAt } from '#snakes/rules/board';
import type { Roll } from '#snakes/rules/dice';
import { plainFormulas } from '#snakes/rules/formulas';
import { askedQuestions } from '#snakes/rules/house-rules';
import type { AskedQuestion, GameEvent, GameState, Move, Player } from '#snakes/rules/play';
import { formatRoll } from './typed.ts';

/** A move's events, and the state that it led to. */
type Played = Pick<Transition<GameState, Move, GameEvent>, 'state' | 'events'>;

export interface MissedQuestion extends AskedQuestion {
  /** The index of the player, for each wrong answer. */
  readonly players: readonly number[];
  /** The same for each answer that was left unsure, if there was one. */
  readonly unsure?: readonly number[];
}

/** A text of a question as one line that is safe to show anywhere, with its formulas readable. */
export function plainLine(text: string): string {
  return printable(plainFormulas(text));
}

/** `seat` is an index. A player without a name goes by their number. */
export function playerName(players: readonly Player[], seat: number, language: Locale): string {
  const { name, computer } = players[seat];
  return (
    printable(name).trim() ||
    logText(language)[computer ? 'computer' : 'player']({ seat: seat + 1 })
  );
}

export function greeting({ course }: GameState, language: Locale): string {
  return logText(language).greeting({ square: course.board.squares });
}

/** The congratulation, or that the game can never end. Undefined while it goes on. */
export function closing(state: GameState, language: Locale): string | undefined {
  const say = logText(language);
  if (state.outcome === 'unfinished') return undefined;
  if (state.outcome === 'won') {
    return say.won({
      name: playerName(state.players, state.current, language),
      rolls: state.rolls,
    });
  }
  return state.course.rules.dice.kind === 'cycle' ? say.repeats : say.endless;
}

/** The numbered line for a roll, or the line for an answer; then one for each label and question. */
export function logLines(played: Played, language: Locale): string[] {
  const { state, events } = played;
  const line = describeRoll(played, language);
  const rest = [...missedTurns(played, language), ...squareWords(played, language)];
  if (events[0].kind !== 'rolled')
    return [turnQuestion(played, language), line, ...rest].filter(Boolean);
  const text =
    state.players.length === 1 ? describeSolo(played, events[0].roll, line, language) : line;
  return [logText(language).numbered({ roll: state.rolls, text }), ...rest];
}

/** All that a move did, with its labels, its question and the end of the game, to be spoken. */
export function announceRoll(played: Played, language: Locale): string {
  const parts = [
    turnQuestion(played, language),
    describeRoll(played, language),
    ...missedTurns(played, language),
    closing(played.state, language),
  ];
  return [...parts, ...squareWords(played, language)].filter(Boolean).join(logText(language).space);
}

/** The question that began a turn is told with its answer, since no move brought it up. */
function turnQuestion({ state, events: [event] }: Played, language: Locale): string {
  if (event.kind !== 'answered' || event.square !== undefined) return '';
  const { ask } = questionAt(state.course.board, event.index);
  return logText(language).turnQuestion({ ask: plainLine(ask) });
}

/** Empty for a turn that a room passed, in which the player did nothing. */
export function describeRoll({ state, events }: Played, language: Locale): string {
  if (events[0].kind !== 'rolled' && events[0].kind !== 'answered') return '';
  const say = logText(language);
  const nameOf = (seat: number): string => playerName(state.players, seat, language);
  const clauses: string[] = [];
  const afterwards: string[] = [];
  for (const event of events) {
    switch (event.kind) {
      case 'rolled':
        clauses.push(say.rolled({ name: nameOf(event.player), dice: formatRoll(event.roll) }));
        break;
      case 'moved':
        clauses.push(say[event.turnsAt === undefined ? 'moved' : 'bounced']({ to: event.to }));
        break;
      case 'ladder':
      case 'snake':
      case 'third':
      case 'back':
        clauses.push(say[event.kind]({ to: event.to }));
        break;
      case 'answered':
        clauses.push(say.answered({ name: nameOf(event.player), answer: event.answer }));
        break;
      case 'sign':
        clauses.push(say[event.to > event.from ? 'forward' : 'back']({ to: event.to }));
        break;
      case 'stayed':
        clauses.push(say.stayed({ square: event.square }));
        break;
      case 'refused':
        clauses.push(say.refused[event.reason]);
        break;
      case 'bumped':
        afterwards.push(say.bumped({ name: nameOf(event.player) }));
        break;
      case 'again':
        afterwards.push(say.again);
        break;
      default:
    }
  }
  return [say.sentence({ clauses: formatList(clauses, say.clauses) }), ...afterwards].join(
    say.space,
  );
}

/** A language may word a lone player's roll in its own way. */
function describeSolo(
  { state, events }: Played,
  roll: Roll,
  line: string,
  language: Locale,
): string {
  const refusal = events.find((event) => event.kind === 'refused');
  const result = refusal?.reason ?? state.outcome;
  return logText(language).solo({ line, dice: formatRoll(roll), square: state.squares[0], result });
}

/** If a player lands on "Miss a turn" and is skipped in the same move, only the skip is told. */
export function missedTurns({ state, events }: Played, language: Locale): string[] {
  return events.flatMap(({ kind, player }) => {
    if (kind !== 'skipped' && !(kind === 'miss' && state.missing[player])) return [];
    return logText(language)[kind]({ name: playerName(state.players, player, language) });
  });
}

/** What is written on the squares that a move met. An answer is told only once it has been judged. */
function squareWords({ state, events }: Played, language: Locale): string[] {
  const say = logText(language);
  return events.flatMap((event) => {
    if (event.kind === 'label')
      return say.label({ square: event.square, text: printable(event.text) });
    if (event.kind === 'question')
      return say.question({ square: event.square, ask: plainLine(event.ask) });
    const answer = event.kind === 'answered' && questionAt(state.course.board, event.index).answer;
    return answer ? say.answer({ answer: plainLine(answer) }) : [];
  });
}

/**
 * The questions that people didn't get right up to the history's cursor, the most missed first.
 * A computer's wrong answers are only luck, and are left out.
 *
 * @example
 * for (const { ask, answer, players } of missedQuestions(history)) console.log(ask, answer, players);
 */
export function missedQuestions(history: SnakesHistory): MissedQuestion[] {
  const { course, players } = checkHistory(history).state;
  const missed = new Map<number, { square?: number; wrong: number[]; unsure: number[] }>();
  for (const { events } of askedQuestions(course).length > 0 ? history.transitions() : []) {
    const [event] = events;
    if (event.kind !== 'answered' || event.answer === 'right' || players[event.player].computer)
      continue;
    const seats = missed.get(event.index) ?? { square: event.square, wrong: [], unsure: [] };
    missed.set(event.index, seats);
    seats[event.answer].push(event.player);
  }
  return Array.from(missed, ([index, { square, wrong, unsure }]) => ({
    index,
    ...(square !== undefined && { square }),
    ...questionAt(course.board, index),
    players: wrong,
    ...(unsure.length > 0 && { unsure }),
  })).sort((one, other) => other.players.length - one.players.length || one.index - other.index);
}

/** "Missed by Ann (2 times) and Bo · To check: Cy". */
export function missedBy(
  { players: wrong, unsure = [] }: MissedQuestion,
  players: readonly Player[],
  language: Locale,
): string {
  const say = logText(language);
  const namesOf = (seats: readonly number[]): string => {
    const names = [...new Set(seats)].map((seat) => {
      const name = playerName(players, seat, language);
      const times = seats.filter((other) => other === seat).length;
      return times > 1 ? say.missedTimes({ name, times }) : name;
    });
    return formatList(names, say.clauses);
  };
  return [
    wrong.length > 0 && say.missedBy({ names: namesOf(wrong) }),
    unsure.length > 0 && say.unsureBy({ names: namesOf(unsure) }),
  ]
    .filter(Boolean)
    .join(' · ');
}
