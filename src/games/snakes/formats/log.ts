// What happens in a game, in words. Names and labels come out printable, but not escaped for markup.
import type { Transition } from '#core/game';
import type { Language } from '#core/language';
import { printable } from '#core/text';
import type { Player } from '#snakes/rules/options';
import type { GameEvent, GameState, Move } from '#snakes/rules/play';
import { chineseSolo, logMessages } from './log-messages.ts';
import { formatRoll } from './rolls.ts';

/** A roll's events, and the state that it led to. */
type Played = Pick<Transition<GameState, Move, GameEvent>, 'state' | 'events'>;

/** `seat` is an index. A player without a name goes by their number. */
export function playerName(players: readonly Player[], seat: number, language: Language): string {
  const { name, computer } = players[seat];
  return (
    printable(name).trim() || logMessages[language][computer ? 'computer' : 'player'](seat + 1)
  );
}

export function greeting({ course }: GameState, language: Language): string {
  return logMessages[language].greeting(course.board.squares);
}

/** The congratulation, or that the game can never end. Undefined while it goes on. */
export function closing(state: GameState, language: Language): string | undefined {
  const say = logMessages[language];
  if (state.outcome === 'unfinished') return undefined;
  if (state.outcome === 'won') {
    return say.won(playerName(state.players, state.current, language), state.rolls);
  }
  return state.course.rules.dice.kind === 'cycle' ? say.repeats : say.endless;
}

/** The numbered line for a roll, then a line for each label that it met. */
export function logLines(played: Played, language: Language): string[] {
  const solo = language === 'zh' && played.state.players.length === 1;
  const text = solo ? describeChineseSolo(played) : describeRoll(played, language);
  return [logMessages[language].numbered(played.state.rolls, text), ...labels(played, language)];
}

/** All that a roll did, with its labels and the end of the game, for a status line to speak. */
export function announceRoll(played: Played, language: Language): string {
  const parts = [describeRoll(played, language), closing(played.state, language)];
  return [...parts, ...labels(played, language)].filter(Boolean).join(logMessages[language].space);
}

function describeRoll({ state, events }: Played, language: Language): string {
  const say = logMessages[language];
  const nameOf = (seat: number): string => playerName(state.players, seat, language);
  const clauses: string[] = [];
  const afterwards: string[] = [];
  for (const event of events) {
    switch (event.kind) {
      case 'rolled':
        clauses.push(say.rolled(nameOf(event.player), formatRoll(event.roll)));
        break;
      case 'moved':
        clauses.push(say[event.turnsAt === undefined ? 'moved' : 'bounced'](event.to));
        break;
      case 'ladder':
      case 'snake':
      case 'third':
        clauses.push(say[event.kind](event.to));
        break;
      case 'refused':
        clauses.push(say.refused[event.reason]);
        break;
      case 'bumped':
        afterwards.push(say.bumped(nameOf(event.player)));
        break;
      case 'again':
        afterwards.push(say.again);
        break;
      default:
    }
  }
  return [say.sentence(clauses), ...afterwards].join(say.space);
}

function describeChineseSolo({ state, events }: Played): string {
  const dice = events.flatMap((event) =>
    event.kind === 'rolled' ? formatRoll(event.roll) : [],
  )[0];
  const refusal = events.find((event) => event.kind === 'refused');
  return refusal
    ? chineseSolo[refusal.reason](dice)
    : chineseSolo.moved(dice, state.squares[0], state.outcome === 'won');
}

function labels({ events }: Played, language: Language): string[] {
  return events
    .filter((event) => event.kind === 'label')
    .map(({ square, text }) => logMessages[language].label(square, printable(text)));
}
