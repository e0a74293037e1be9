// What the terminal's kit needs to play, replay and print a game of 2048.
import { FOREIGN_2048 } from '#2048/formats/foreign';
import { formatBoard } from '#2048/formats/notation';
import { dailyResult, type History2048, playable2048 } from '#2048/game';
import type { GameEvent, GameOptions, GameState, Move } from '#2048/rules/play';
import { tellOutcome } from '#2048/wording';
import { type Locale, phrase } from '#i18n/text';
import { playText } from '#locales/2048-terminal';
import type { GameView, Report } from '#terminal/kit/view';
import { openEngine } from './assistant.ts';
import { describe, drawScene, plainBoard } from './board-view.ts';
import { Controls2048 } from './controls.ts';

export function viewOf(showsClock = false): GameView<GameOptions, GameState, Move, GameEvent> {
  return {
    ...playable2048,
    title: phrase(playText, 'view2048Title'),
    foreign: FOREIGN_2048,
    report,
    draw: drawScene,
    describe,
    controls: (host, redraw) => new Controls2048(host, openEngine(host), redraw, showsClock),
  };
}

export const view2048 = viewOf();

function report(history: History2048, language: Locale): Report {
  const { state } = history;
  const { score, moves, won, over } = state;
  const board = formatBoard(state.board);
  const say = playText(language);
  const ending = dailyResult(history, language) ?? tellOutcome(state, language);
  return {
    data: { board, score, moves, won, over },
    lines: () => [
      ...plainBoard(state.board),
      `${say.score} ${score}   ${say.moves} ${moves}   ${board}`,
      ...(ending ? [ending] : []),
    ],
  };
}
