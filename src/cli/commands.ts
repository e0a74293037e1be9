import { type Command, command } from '../terminal/command.ts';
import { wholeNumber } from '../terminal/flags.ts';

export const web = command({
  name: 'web',
  summary: { en: 'Serve the app for your browser', zh: '启动网页版，在浏览器里玩' },
  flags: {
    port: {
      value: 'N',
      parse: wholeNumber(0, 65_535),
      help: {
        en: 'The port on 127.0.0.1; 0 picks a free one (default: 2048)',
        zh: '127.0.0.1 上的端口；0 表示任选空闲端口（默认 2048）',
      },
    },
  },
  examples: ['web', 'web --port 8080'],
  run: async (input, context) => (await import('./server.ts')).serve(input, context),
});

/** The commands that belong to no one game. */
export const SHELL_COMMANDS: readonly Command[] = [web];
