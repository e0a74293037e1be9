// The questions that a game's players got wrong, for going over afterwards.
import { checkHistory } from '#core/history';
import { formatList } from '#i18n/format';
import type { Locale } from '#i18n/text';
import { logText } from '#locales/snakes';
import type { SnakesHistory } from '#snakes/game';
import { type Question, questionsOf } from '#snakes/rules/board';
import type { Player } from '#snakes/rules/options';
import { playerName } from './log.ts';

export interface MissedQuestion extends Question {
  readonly square: number;
  /** The index of the player, for each wrong answer. */
  readonly players: readonly number[];
}

/**
 * The questions that people answered wrongly up to the history's cursor, the most missed first.
 * A computer's wrong answers are only luck, and are left out.
 *
 * @example
 * for (const { ask, answer, players } of missedQuestions(history)) console.log(ask, answer, players);
 */
export function missedQuestions(history: SnakesHistory): MissedQuestion[] {
  const { course, players } = checkHistory(history).state;
  const questions = questionsOf(course.board);
  const missed = new Map<number, number[]>();
  for (const { events } of questions.size > 0 ? history.transitions() : []) {
    const [event] = events;
    if (event.kind !== 'answered' || event.answer === 'right' || players[event.player].computer)
      continue;
    const seats = missed.get(event.square) ?? [];
    missed.set(event.square, seats);
    seats.push(event.player);
  }
  return [...questions]
    .map(([square, question]) => ({ square, ...question, players: missed.get(square) ?? [] }))
    .filter((question) => question.players.length > 0)
    .sort((first, second) => second.players.length - first.players.length);
}

/** "Missed by Ann (2 times) and Bo". */
export function missedBy(
  question: MissedQuestion,
  players: readonly Player[],
  language: Locale,
): string {
  const say = logText(language);
  const names = [...new Set(question.players)].map((seat) => {
    const name = playerName(players, seat, language);
    const times = question.players.filter((other) => other === seat).length;
    return times > 1 ? say.missedTimes({ name, times }) : name;
  });
  return say.missedBy({ names: formatList(names, say.clauses) });
}
