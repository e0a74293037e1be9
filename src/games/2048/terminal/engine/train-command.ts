import { phrasesOf } from '#i18n/text';
import { trainHelpText } from '#locales/engine-terminal';
import { command } from '#terminal/kit/command';
import { oneOf, positiveNumber, SEED_FLAG, someText, wholeNumber } from '#terminal/kit/flags';
import { THREADS_FLAG } from './flags.ts';

const help = phrasesOf(trainHelpText);

const parseShape = oneOf(['layered', 'standard', 'small']);

export const trainCommand = command({
  name: 'train',
  summary: help('train'),
  flags: {
    checkpoint: {
      value: 'FILE',
      parse: someText,
      help: help('checkpoint'),
    },
    shape: {
      value: 'NAME',
      parse: parseShape,
      help: help('shape'),
    },
    from: {
      value: 'FILE',
      parse: someText,
      conflicts: ['shape'],
      help: help('from'),
    },
    moves: {
      value: 'N',
      parse: wholeNumber(0),
      help: help('moves'),
    },
    minutes: {
      value: 'M',
      parse: positiveNumber(),
      help: help('minutes'),
    },
    rate: {
      value: 'R',
      parse: positiveNumber(16),
      help: help('rate'),
    },
    faultRisk: {
      value: 'R',
      parse: (text: string) => (text === '0' ? 0 : positiveNumber(0.1)(text)),
      help: help('faultRisk'),
    },
    threads: THREADS_FLAG,
    seed: SEED_FLAG,
    saveEvery: {
      value: 'S',
      parse: positiveNumber(),
      help: help('saveEvery'),
    },
    out: {
      value: 'FILE',
      parse: someText,
      help: help('out'),
    },
    megabytes: {
      value: 'MB',
      parse: positiveNumber(),
      help: help('megabytes'),
    },
  },
  examples: [
    '2048 train --shape layered --minutes 60 --out mine.ntn',
    '2048 train --shape small --moves 1000000 --out small.ntn',
  ],
  run: async (input, context) => (await import('./train.ts')).train(input, context),
});
