// The shell's contract, with this game's types filled in.
import type { Transition } from '#core/game';
import type { GameEvent, GameOptions, GameState, Move } from '#snakes/rules/play';
import type { Archive, GamePlugin, Host, PageProps, PageSession, PlayProps } from '#web/kit/plugin';

export type SnakesPlugin = GamePlugin<GameOptions, GameState, Move, GameEvent>;
export type SnakesArchive = Archive<GameOptions, GameState, Move, GameEvent>;
export type SnakesHost = Host<GameOptions, GameState, Move, GameEvent>;
export type SnakesPlayProps = PlayProps<GameOptions, GameState, Move, GameEvent>;
export type SnakesPageProps = PageProps<GameOptions, GameState, Move, GameEvent>;
export type SnakesSession = PageSession<GameOptions, GameState, Move, GameEvent>;
export type SnakesTransition = Transition<GameState, Move, GameEvent>;
