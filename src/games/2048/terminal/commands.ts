import { parseDirections, parseSize } from '#2048/formats/notation';
import { checkTarget } from '#2048/rules/play';
import { phrasesOf } from '#i18n/text';
import { helpText } from '#locales/2048-terminal';
import { progressHelpText } from '#locales/progress-terminal';
import {
  command,
  NEW_FLAG,
  RECORD_FLAG,
  SEED_FLAG,
  type TerminalGame,
  wholeNumber,
} from '#terminal/kit/command';
import { ENGINE_COMMANDS } from './engine/commands.ts';

const help = phrasesOf(helpText);

const play = command({
  name: 'play',
  summary: help('play'),
  flags: {
    size: {
      value: 'RxC',
      parse: parseSize,
      help: help('playSize'),
    },
    target: {
      value: 'N',
      parse: (text: string) => checkTarget(wholeNumber(0)(text)),
      help: help('playTarget'),
    },
    seed: SEED_FLAG,
    board: {
      value: 'CODE',
      help: help('playBoard'),
    },
    moves: {
      value: 'LURD',
      parse: (text: string) => (text === '-' ? text : parseDirections(text)),
      help: help('playMoves'),
    },
    daily: {
      conflicts: ['size', 'target', 'seed', 'board'],
      help: help('playDaily'),
    },
    clock: { conflicts: ['moves'], help: help('playClock') },
    new: NEW_FLAG,
    out: RECORD_FLAG,
  },
  examples: [
    '2048 play',
    '2048 play --daily',
    '2048 play --size 3x3 --target 256',
    '2048 play --seed 7 --moves LURD --json',
  ],
  run: async (input, context) => (await import('./play.ts')).play(input, context),
});

const progressHelp = phrasesOf(progressHelpText);

const progress = command({
  name: 'progress',
  summary: progressHelp('progress'),
  flags: {
    size: { value: 'RxC', parse: parseSize, help: progressHelp('size') },
    imported: { help: progressHelp('imported') },
  },
  examples: ['2048 progress', '2048 progress --size 5x5 --json'],
  run: async (input, context) => (await import('./progress.ts')).showProgress(input, context),
});

export const terminal2048: TerminalGame = {
  id: '2048',
  summary: help('game'),
  loadView: async () => (await import('./view.ts')).view2048,
  commands: [play, progress, ...ENGINE_COMMANDS],
};
