export {
  type ArenaOptions,
  type ArenaProgress,
  type ArenaReport,
  arena,
  type Bot,
  type BotPosition,
} from './arena.ts';
export { type Action, Environment, type EnvironmentOptions } from './environment.ts';
