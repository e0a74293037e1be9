import { createRequire } from 'node:module';
import { Option, Command as Parser } from 'commander';
import { within } from '#core/place';
import type { Locale } from '#i18n/text';
import { LOCALES } from '#locales/languages';
import { programText } from '#locales/terminal';
import { colors } from '#terminal/kit/colors';
import type { Command, Context } from '#terminal/kit/command';
import { type Flag, someText } from '#terminal/kit/flags';
import { SHELL_COMMANDS } from './commands.ts';
import { GAMES } from './games.ts';
import { explainUsageError } from './usage-errors.ts';

/** Commander's headings, by our keys for them. */
const TITLES: Record<string, keyof ReturnType<typeof programText>['titles']> = {
  'Usage:': 'usage',
  'Arguments:': 'arguments',
  'Options:': 'options',
  'Global Options:': 'globalOptions',
  'Commands:': 'commands',
};

export function createProgram(context: Context): Parser {
  const { language } = context;
  const say = programText(language);
  const { version } = createRequire(import.meta.url)('slideclimb/package.json');
  const program = new Parser('slideclimb')
    .description(say.about)
    .option(`--lang <${LOCALES.join('|')}>`, say.language)
    .option('--json', say.json)
    .version(version, '-V, --version', say.version)
    .helpOption('-h, --help', say.help)
    .configureOutput({ outputError: () => {}, getOutHasColors: () => colors.isColorSupported })
    .configureHelp({
      showGlobalOptions: true,
      styleTitle: (title) => colors.bold(say.titles[TITLES[title]]),
      styleOptionTerm: colors.cyan,
      styleSubcommandTerm: colors.cyan,
    });
  for (const game of GAMES) {
    const group = program.command(game.id).description(game.summary(language));
    addCommands(group, game.commands, context);
    addHelp(group, firstExamples(game.commands), language);
  }
  addCommands(program, SHELL_COMMANDS, context);
  const openers = [...GAMES.map(({ commands }) => commands[0]), ...SHELL_COMMANDS];
  addHelp(program, firstExamples(openers), language);
  return program;
}

function addCommands(group: Parser, commands: readonly Command[], context: Context): void {
  const { language } = context;
  for (const command of commands) {
    const parser = group.command(command.name).description(command.summary(language));
    if (command.operand) {
      const { usage, help } = command.operand;
      parser.argument(usage, help(language), (text) =>
        within({ named: usage }, () => someText(text)),
      );
    }
    for (const [name, flag] of Object.entries(command.flags)) {
      parser.addOption(createOption(name, flag, language));
    }
    parser.action(() => command.run({ ...parser.opts(), operand: parser.args[0] ?? '' }, context));
    addHelp(parser, command.examples, language);
  }
  group.helpCommand('help [command]', programText(language).help);
}

function firstExamples(commands: readonly Command[]): string[] {
  return commands.map(({ examples }) => examples[0]);
}

function createOption(name: string, flag: Flag, language: Locale): Option {
  const named = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  const option = new Option(flag.value ? `${named} <${flag.value}>` : named, flag.help(language));
  const { parse } = flag;
  if (parse) option.argParser((text) => within({ named }, () => parse(text)));
  return option.makeOptionMandatory(flag.required ?? false).conflicts([...(flag.conflicts ?? [])]);
}

function addHelp(parser: Parser, examples: readonly string[], language: Locale): void {
  const lines = examples.map((example) => `  slideclimb ${example}`);
  parser.addHelpText(
    'after',
    ['', colors.bold(programText(language).examples), ...lines].join('\n'),
  );
  parser.exitOverride((error) => {
    if (error.exitCode === 0 || error.code === 'commander.help') throw error;
    throw explainUsageError(error, parser.args[parser.registeredArguments.length]);
  });
}
