// The shell's contract, with this game's types filled in.
import type { Transition } from '../../../core/game.ts';
import type { Archive, GamePlugin, Host } from '../../../ui/plugin.ts';
import type { Session } from '../../../ui/session.ts';
import type { GameOptions } from '../rules/options.ts';
import type { GameEvent, GameState, Move } from '../rules/play.ts';

export type SnakesPlugin = GamePlugin<GameOptions, GameState, Move, GameEvent>;
export type SnakesArchive = Archive<GameOptions, GameState, Move, GameEvent>;
export type SnakesHost = Host<GameOptions, GameState, Move, GameEvent>;
export type SnakesSession = Session<GameOptions, GameState, Move, GameEvent>;
export type SnakesTransition = Transition<GameState, Move, GameEvent>;
