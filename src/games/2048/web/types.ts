import type * as ui from '../../../ui/plugin.ts';
import type { Session } from '../../../ui/session.ts';
import type { GameOptions } from '../rules/options.ts';
import type { GameEvent, GameState, Move } from '../rules/play.ts';

export type Plugin2048 = ui.GamePlugin<GameOptions, GameState, Move, GameEvent>;
export type Archive2048 = ui.Archive<GameOptions, GameState, Move, GameEvent>;
export type PlayProps2048 = ui.PlayProps<GameOptions, GameState, Move, GameEvent>;
export type PageProps2048 = ui.PageProps<GameOptions, GameState, Move, GameEvent>;
export type Host2048 = ui.Host<GameOptions, GameState, Move, GameEvent>;
export type Session2048 = Session<GameOptions, GameState, Move, GameEvent>;
