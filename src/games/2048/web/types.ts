import type { GameEvent, GameOptions, GameState, Move } from '#2048/rules/play';
import type * as ui from '#web/kit/plugin';
import type { PageSession } from '#web/kit/plugin';

export type Plugin2048 = ui.GamePlugin<GameOptions, GameState, Move, GameEvent>;
export type Archive2048 = ui.Archive<GameOptions, GameState, Move, GameEvent>;
export type PlayProps2048 = ui.PlayProps<GameOptions, GameState, Move, GameEvent>;
export type PageProps2048 = ui.PageProps<GameOptions, GameState, Move, GameEvent>;
export type Host2048 = ui.Host<GameOptions, GameState, Move, GameEvent>;
export type Session2048 = PageSession<GameOptions, GameState, Move, GameEvent>;
