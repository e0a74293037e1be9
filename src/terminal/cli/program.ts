import { createRequire } from 'node:module';
import {
  Command as Commander,
  type CommanderError,
  Option,
  type ParseOptionsResult,
} from 'commander';
import { printable, quote } from '#core/input';
import { type InputError, within } from '#core/input-error';
import type { Locale } from '#i18n/text';
import { LOCALES } from '#locales/languages';
import { programText, refuse } from '#locales/terminal';
import { colors } from '#terminal/kit/colors';
import { type Command, type Context, type Flag, someText } from '#terminal/kit/command';
import { SHELL_COMMANDS, web } from './commands.ts';
import { GAMES } from './games.ts';

/** Commander's headings, by our keys for them. */
const TITLES: Record<string, keyof ReturnType<typeof programText>['titles']> = {
  'Usage:': 'usage',
  'Arguments:': 'arguments',
  'Options:': 'options',
  'Global Options:': 'globalOptions',
  'Commands:': 'commands',
};

/** A position may be typed with dashes for its empty cells. Commander would take it for a flag. */
class Parser extends Commander {
  override createCommand(name?: string): Parser {
    return new Parser(name);
  }

  override parseOptions(words: string[]): ParseOptionsResult {
    const { operands, unknown } = super.parseOptions(words);
    const takesThem = this.registeredArguments.length > 0 && !unknown.some(isFlagLike);
    return takesThem ? { operands: [...operands, ...unknown], unknown: [] } : { operands, unknown };
  }
}

function isFlagLike(word: string): boolean {
  return /^--?\p{L}/u.test(word);
}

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
  const { parse, variable } = flag;
  // A container's template leaves a variable empty where it has no value for it.
  const value = variable && process.env[variable];
  if (value) option.env(variable);
  if (parse) {
    option.argParser((text) =>
      within({ named: (text === value && variable) || named }, () => parse(text)),
    );
  }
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

/** Commander speaks only English, so its errors are worded again from their codes and quotes. */
function explainUsageError({ code, message }: CommanderError, extra?: string): InputError {
  const subject = /'(.*)'/s.exec(message)?.[1] ?? '';
  const [flag, otherFlag] = message.match(/--[\w-]+/g) ?? [''];
  const similar = /\(Did you mean (?:one of )?([\w, -]+)\?\)$/.exec(message)?.[1] ?? 'none';
  switch (code) {
    case 'commander.unknownOption':
      return refuse('unknown-flag', { flag: quote(subject), similar });
    case 'commander.unknownCommand':
      return refuse('unknown-command', { name: quote(subject), similar });
    case 'commander.missingArgument':
      return refuse('missing-argument', { name: subject });
    case 'commander.optionMissingArgument':
      return refuse('missing-value', { flag });
    case 'commander.missingMandatoryOptionValue':
      return refuse('missing-flag', { flag });
    case 'commander.conflictingOption':
      return refuse('conflicting-flags', { first: flag, second: otherFlag });
    case 'commander.excessArguments':
      return refuse('extra-argument', { text: quote(extra) });
    default:
      return refuse('bad-usage', { detail: printable(message) });
  }
}
