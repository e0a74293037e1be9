// How the terminal shows a game: on the screen, as a log, and as JSON.
import { type Locale, phrase } from '#i18n/text';
import { playText } from '#locales/snakes-terminal';
import { obstacleOf } from '#snakes/analysis/obstacle';
import { describeObstacle } from '#snakes/analysis/sentences';
import { closing, greeting, logLines, missedQuestions } from '#snakes/formats/log';
import { playableSnakes, type SnakesHistory } from '#snakes/game';
import type { GameEvent, GameOptions, GameState, Move } from '#snakes/rules/play';
import type { GameView, Report } from '#terminal/kit/view';
import { SnakesControls } from './controls.ts';
import { describe, drawScene, missedCard } from './scene.ts';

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
  const missed = missedQuestions(history).map(({ players, ...question }) => ({
    ...question,
    players: players.map((seat) => seat + 1),
  }));
  const card = state.rolls > 0 ? missedCard(history, language) : undefined;
  return {
    data: {
      steps: stepsOf(history),
      outcome: state.outcome,
      winner,
      ...(state.course.board.questions && { missed }),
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

/** One for each roll, with its question and its answer if it had them. */
function stepsOf(history: SnakesHistory): object[] {
  const steps: object[] = [];
  for (const { state, events, move } of history.transitions()) {
    const { player } = events[0];
    const square = state.squares[player];
    const asked = state.question && { question: { square, ask: state.question.ask } };
    if (move.answer) steps.push({ ...steps.pop(), square, answer: move.answer });
    else if (move.roll) steps.push({ player: player + 1, dice: move.roll, square, ...asked });
  }
  return steps;
}

function whyEndless({ course, outcome, players }: GameState, language: Locale): string | undefined {
  // Players who share the cycling die don't get the rolls of a token alone.
  const isShared = course.rules.dice.kind === 'cycle' && players.length > 1;
  if (outcome !== 'endless' || isShared) return undefined;
  return describeObstacle({ obstacle: obstacleOf(course), finishProbability: null }, language);
}
