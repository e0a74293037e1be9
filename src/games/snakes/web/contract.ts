// The shell's contract, with this game's types filled in.
import type { Transition } from '#core/game';
import type { GameOptions } from '#snakes/rules/options';
import type { GameEvent, GameState, Move } from '#snakes/rules/play';
import type { Archive, GamePlugin, Host } from '#web/kit/plugin';
import type { PageSession } from '#web/kit/session';

export type SnakesPlugin = GamePlugin<GameOptions, GameState, Move, GameEvent>;
export type SnakesArchive = Archive<GameOptions, GameState, Move, GameEvent>;
export type SnakesHost = Host<GameOptions, GameState, Move, GameEvent>;
export type SnakesSession = PageSession<GameOptions, GameState, Move, GameEvent>;
export type SnakesTransition = Transition<GameState, Move, GameEvent>;
