import { phrasesOf } from '#i18n/text';
import { trainHelpText } from '#locales/train-terminal';
import { command } from '#terminal/kit/command';
import { oneOf, positiveNumber, SEED_FLAG, someText, wholeNumber } from '#terminal/kit/flags';
import { THREADS_FLAG } from './flags.ts';

const trainHelp = phrasesOf(trainHelpText);
const parseShape = oneOf(['layered', 'standard', 'small']);

export const trainCommand = command({
  name: 'train',
  summary: trainHelp('train'),
  flags: {
    checkpoint: { value: 'FILE', parse: someText, help: trainHelp('checkpoint') },
    shape: { value: 'NAME', parse: parseShape, help: trainHelp('shape') },
    from: { value: 'FILE', parse: someText, conflicts: ['shape'], help: trainHelp('from') },
    moves: { value: 'N', parse: wholeNumber(0), help: trainHelp('moves') },
    minutes: { value: 'M', parse: positiveNumber(), help: trainHelp('minutes') },
    rate: { value: 'R', parse: positiveNumber(16), help: trainHelp('rate') },
    faultRisk: {
      value: 'R',
      parse: (text: string) => (text === '0' ? 0 : positiveNumber(0.1)(text)),
      help: trainHelp('faultRisk'),
    },
    threads: THREADS_FLAG,
    seed: SEED_FLAG,
    saveEvery: { value: 'S', parse: positiveNumber(), help: trainHelp('saveEvery') },
    out: { value: 'FILE', parse: someText, help: trainHelp('out') },
    megabytes: { value: 'MB', parse: positiveNumber(), help: trainHelp('megabytes') },
  },
  examples: [
    '2048 train --minutes 60 --out mine.ntn',
    '2048 train --checkpoint try.checkpoint --moves 50000 --out try.ntn',
  ],
  run: async (input, context) => (await import('./train.ts')).train(input, context),
});
