import { LIMITS } from '#core/limits';
import { phrasesOf } from '#i18n/text';
import { autoHelpText } from '#locales/bots-terminal';
import { command } from '#terminal/kit/command';
import { positiveNumber, SEED_FLAG, someText, wholeNumber } from '#terminal/kit/flags';
import { EFFORT_FLAGS, ENGINE_FLAGS, SIZE_FLAG, THREADS_FLAG } from './flags.ts';

const autoHelp = phrasesOf(autoHelpText);
const ENGINE_ONLY = ['depth', 'ms', 'exact', 'network'];

export const autoCommand = command({
  name: 'auto',
  summary: autoHelp('auto'),
  flags: {
    games: { value: 'N', parse: wholeNumber(1, LIMITS.arenaGames), help: autoHelp('games') },
    ...EFFORT_FLAGS,
    threads: { ...THREADS_FLAG, help: autoHelp('threads') },
    seed: SEED_FLAG,
    size: SIZE_FLAG,
    ...ENGINE_FLAGS,
    bot: { value: 'COMMAND', parse: someText, conflicts: ENGINE_ONLY, help: autoHelp('bot') },
    timeout: {
      value: 'SECONDS',
      parse: positiveNumber(LIMITS.botSeconds),
      conflicts: ENGINE_ONLY,
      help: autoHelp('timeout'),
    },
    out: { value: 'FILE', parse: someText, help: autoHelp('out') },
  },
  examples: [
    '2048 auto --games 100 --depth 2 --seed 1',
    '2048 auto --games 2 --ms 2 --json',
    '2048 auto --bot "python3 bot.py" --games 100 --seed 1 --out games.json',
  ],
  run: async (input, context) => (await import('./auto.ts')).auto(input, context),
});
