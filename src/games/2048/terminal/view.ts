import { dailyResult } from '#2048/daily';
import { formatBoard } from '#2048/formats/position';
import { VERSE_FORMAT } from '#2048/formats/verse';
import { game2048, type History2048 } from '#2048/game';
import type { GameOptions } from '#2048/rules/options';
import type { GameEvent, GameState, Move } from '#2048/rules/play';
import { summarize } from '#2048/summary';
import { tellOutcome } from '#2048/wording';
import { History } from '#core/history';
import type { Locale } from '#i18n/text';
import { phrase } from '#i18n/text';
import { playText } from '#locales/2048-terminal';
import type { GameView, Report } from '#terminal/kit/view';
import { plainBoard } from './board-view.ts';
import { Controls2048 } from './controls.ts';
import { openEngine } from './hint-engine.ts';
import { describe, drawScene } from './scene.ts';

export const view2048: GameView<GameOptions, GameState, Move, GameEvent> = {
  game: game2048,
  title: phrase(playText, 'view2048Title'),
  foreign: VERSE_FORMAT,
  start(options, seed) {
    const history = new History(game2048, options, seed);
    if (options.board) history.mark('practice');
    return history;
  },
  rematch: ({ size, target }) => ({ size, target }),
  summarize,
  report,
  draw: drawScene,
  describe,
  controls: (session, redraw) => new Controls2048(session, openEngine(session), redraw),
};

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
