// How the terminal shows a game: on the screen, as a log, and as JSON.
import { type Locale, phrase } from '#i18n/text';
import { playText } from '#locales/snakes-terminal';
import { obstacleOf } from '#snakes/analysis/obstacle';
import { describeObstacle } from '#snakes/analysis/sentences';
import { closing, greeting, logLines, missedQuestions } from '#snakes/formats/log';
import { playableSnakes, type SnakesHistory } from '#snakes/game';
import { questionAt } from '#snakes/rules/board';
import { askedQuestions } from '#snakes/rules/house-rules';
import type { GameEvent, GameOptions, GameState, Move } from '#snakes/rules/play';
import type { GameView, Report } from '#terminal/kit/view';
import { missedCard } from './cards.ts';
import { SnakesControls } from './controls.ts';
import { describe, drawScene } from './scene.ts';

export const snakesView: GameView<GameOptions, GameState, Move, GameEvent> = {
  ...playableSnakes,
  title: phrase(playText, 'snakesViewTitle'),
  report,
  draw: drawScene,
  describe,
  controls: (host, redraw) => new SnakesControls(host, redraw),
};

function report(history: SnakesHistory, language: Locale): Report {
  const { state } = history;
  const winner = state.outcome === 'won' ? state.current + 1 : null;
  const missed = missedQuestions(history).map(({ index, square, players, unsure }) => ({
    square,
    ...questionAt(state.course.board, index),
    players: players.map((seat) => seat + 1),
    unsure: unsure?.map((seat) => seat + 1),
  }));
  const card = history.cursor > 0 ? missedCard(history, language) : undefined;
  return {
    data: {
      steps: stepsOf(history),
      outcome: state.outcome,
      winner,
      ...(askedQuestions(state.course).length > 0 && { missed }),
    },
    lines: () => [
      greeting(state, language),
      ...Array.from(history.transitions(), (transition) => logLines(transition, language)).flat(),
      ...[whyEndless(state, language), closing(state, language)].filter(
        (line) => line !== undefined,
      ),
      ...(card ? ['', card.title, ...card.paragraphs.map((text) => `  ${text}`)] : []),
    ],
  };
}

/**
 * One for each roll, with its question and its answer if it had them. A turn's question that no roll
 * has followed is a step with no dice.
 */
function stepsOf(history: SnakesHistory): object[] {
  const steps: object[] = [];
  let isRollDue = false;
  for (const { state, events, move } of history.transitions()) {
    const [event] = events;
    const square = state.squares[event.player];
    const step = { player: event.player + 1, dice: move.roll ?? [], square };
    if (event.kind === 'rolled') {
      const asked = state.question?.roll && { question: { square, ask: state.question.ask } };
      steps.push({ ...(isRollDue && steps.pop()), ...step, ...asked });
    } else if (event.kind === 'answered' && move.roll) {
      steps.push({ ...steps.pop(), square, answer: event.answer });
    } else if (event.kind === 'answered') {
      const { ask } = questionAt(state.course.board, event.index);
      steps.push({ ...step, question: { ask }, answer: event.answer });
    }
    isRollDue = event.kind === 'answered' && state.token.answered === true;
  }
  return steps;
}

function whyEndless({ course, outcome, players }: GameState, language: Locale): string | undefined {
  // Players who share the cycling die don't get the rolls of a token alone.
  const isShared = course.rules.dice.kind === 'cycle' && players.length > 1;
  if (outcome !== 'endless' || isShared) return undefined;
  return describeObstacle({ obstacle: obstacleOf(course), finishProbability: null }, language);
}
