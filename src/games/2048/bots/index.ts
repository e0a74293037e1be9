export { type ArenaOptions, type ArenaProgress, type ArenaReport, arena } from './arena.ts';
export type { Bot, BotPosition } from './bot.ts';
export { type Action, Environment, type EnvironmentOptions } from './environment.ts';
