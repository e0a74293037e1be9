import type { Locale } from '#i18n/text';
import { programText } from '#locales/terminal';
import { colors } from '#terminal/kit/colors';
import { web } from './commands.ts';
import { GAMES } from './games.ts';

/** What the bare command prints. */
export function welcome(language: Locale): string {
  const say = programText(language);
  const ways = [
    ...GAMES.map((game) => [`${game.id} play`, game.summary(language)]),
    [web.name, web.summary(language)],
  ];
  const width = Math.max(...ways.map(([command]) => command.length));
  const lines = ways.map(
    ([command, summary]) => `  ${colors.cyan(`slideclimb ${command.padEnd(width)}`)}  ${summary}`,
  );
  return [say.about, '', colors.bold(say.start), ...lines, '', say.more, ''].join('\n');
}
