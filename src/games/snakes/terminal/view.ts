import type { Locale } from '#i18n/text';
import { phrase } from '#i18n/text';
import { playText } from '#locales/snakes-terminal';
import { obstacleOf } from '#snakes/analysis/obstacle';
import { describeObstacle } from '#snakes/analysis/sentences';
import { closing, greeting, logLines } from '#snakes/formats/log';
import { type SnakesHistory } from '#snakes/game';
import { playableSnakes } from '#snakes/playable';
import type { GameOptions } from '#snakes/rules/options';
import type { GameEvent, GameState, QuizMove } from '#snakes/rules/play';
import type { GameView, Report } from '#terminal/kit/view';
import { SnakesControls } from './controls.ts';
import { describe, drawScene } from './scene.ts';

export const snakesView: GameView<GameOptions, GameState, QuizMove, GameEvent> = {
  ...playableSnakes,
  title: phrase(playText, 'snakesViewTitle'),
  report,
  draw: drawScene,
  describe,
  controls: (host, redraw) => new SnakesControls(host, redraw),
};

function report(history: SnakesHistory, language: Locale): Report {
  const { state } = history;
  const steps = Array.from(
    history.transitions(),
    ({ state: { squares }, events: [{ player }], move }) => ({
      player: player + 1,
      dice: move.roll,
      square: squares[player],
    }),
  );
  const winner = state.outcome === 'won' ? state.current + 1 : null;

  return {
    data: { steps, outcome: state.outcome, winner },
    lines: () => [
      greeting(state, language),
      ...Array.from(history.transitions(), (transition) => logLines(transition, language)).flat(),
      ...[whyEndless(state, language), closing(state, language)].filter(
        (line) => line !== undefined,
      ),
    ],
  };
}

function whyEndless({ course, outcome, players }: GameState, language: Locale): string | undefined {
  // Players who share the cycling die don't get the rolls of a token alone.
  const isShared = course.rules.dice.kind === 'cycle' && players.length > 1;
  if (outcome !== 'endless' || isShared) return undefined;
  return describeObstacle({ obstacle: obstacleOf(course), finishProbability: null }, language);
}
