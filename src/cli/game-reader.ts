import { decodeText } from '../core/decode.ts';
import { inputErrors, within } from '../core/input-error.ts';
import { type GameRecord, loadRecord } from '../core/record.ts';
import { parseRecords } from '../core/record-file.ts';
import { quote } from '../core/text.ts';
import type { AnyHistory, GameView } from '../terminal/view.ts';
import { GAMES } from './games.ts';

const refuse = inputErrors({
  en: {
    'unknown-game': (game: string) => `This is a record of ${game}, a game that is not known here.`,
    'unknown-game-file': (others: string) =>
      `This is neither a Slide & Climb record nor a ${others} replay.`,
  },
  zh: {
    'unknown-game': (game) => `这是 ${game} 的记录，本程序没有这个游戏。`,
    'unknown-game-file': (others) => `这既不是 Slide & Climb 的对局记录，也不是 ${others} 回放。`,
  },
});

/** A checked game of any kind, with the view that can show it. */
export interface Loaded {
  readonly view: GameView;
  readonly history: AnyHistory;
}

export function loadViews(): Promise<GameView[]> {
  return Promise.all(GAMES.map((game) => game.loadView()));
}

export function loadAnyRecord(views: readonly GameView[], record: GameRecord): Loaded {
  const view = views.find(({ game }) => game.id === record.game);
  if (!view) throw refuse('unknown-game', quote(record.game));
  return { view, history: loadRecord(view.game, record) };
}

/** Every game in a file, each checked to its last move. The content tells the format. */
export function readAnyGames(views: readonly GameView[], bytes: Uint8Array): Loaded[] {
  const text = decodeText(bytes);
  const view = views.find(({ foreign }) => foreign?.matches(text));
  if (view?.foreign) return [{ view, history: view.foreign.parse(text) }];
  if (!text.trimStart().startsWith('{')) {
    throw refuse(
      'unknown-game-file',
      views.flatMap(({ foreign }) => foreign?.name ?? []).join('/'),
    );
  }
  const records = parseRecords(text);
  if (records.length === 1) return [loadAnyRecord(views, records[0])];
  return records.map((record, index) =>
    within({ game: index + 1 }, () => loadAnyRecord(views, record)),
  );
}
