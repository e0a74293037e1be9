// The shell's contract, with this game's types filled in.
import type { Transition } from '#core/game';
import type { GameOptions } from '#snakes/rules/options';
import type { GameEvent, GameState, QuizMove } from '#snakes/rules/play';
import type { Archive, GamePlugin, Host } from '#web/kit/plugin';
import type { PageSession } from '#web/kit/session';

export type SnakesPlugin = GamePlugin<GameOptions, GameState, QuizMove, GameEvent>;
export type SnakesArchive = Archive<GameOptions, GameState, QuizMove, GameEvent>;
export type SnakesHost = Host<GameOptions, GameState, QuizMove, GameEvent>;
export type SnakesSession = PageSession<GameOptions, GameState, QuizMove, GameEvent>;
export type SnakesTransition = Transition<GameState, QuizMove, GameEvent>;
