#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { CommanderError } from 'commander';
import { printable } from '#core/input';
import { InputError, within } from '#core/input-error';
import { preferredLanguage } from '#i18n/language';
import type { Locale } from '#i18n/text';
import { LOCALES } from '#locales/languages';
import { programText } from '#locales/terminal';
import { oneOf } from '#terminal/kit/command';
import { explainFileError, isSystemError } from '#terminal/kit/files';
import { StreamContext } from './context.ts';
import { createProgram, welcome } from './program.ts';

const EXIT = { failed: 1, badInput: 2, interrupted: 130 };

// Help and errors are written in the language, so it is read before anything else on the line.
const { values: wanted, positionals } = parseArgs({
  options: { lang: { type: 'string' }, json: { type: 'boolean' } },
  strict: false,
});
const language = LOCALES.find((known) => known === wanted.lang) ?? localeLanguage();
const context = new StreamContext(language, wanted.json === true);

function localeLanguage(): Locale {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return preferredLanguage(
    [LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale],
    LOCALES,
  );
}

async function run(): Promise<void> {
  const { lang, json: _, ...otherFlags } = wanted;
  if (typeof lang === 'string') within({ named: '--lang' }, () => oneOf(LOCALES)(lang));
  const bare = positionals.length + Object.keys(otherFlags).length === 0 && lang !== true;
  if (bare) process.stdout.write(welcome(language));
  else await createProgram(context).parseAsync();
}

/** Says what went wrong in a sentence, and gives the exit code. */
function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT.badInput;
  if (context.interrupted) return EXIT.interrupted;
  const cause = isSystemError(error) ? explainFileError(error) : error;
  if (cause instanceof InputError) {
    context.note(`slideclimb: ${cause.text(language)}`);
    return cause.code === 'disk-full' ? EXIT.failed : EXIT.badInput;
  }
  context.note(
    `slideclimb: ${programText(language).unexpected({ detail: printable(String(error)) })}`,
  );
  if (process.env.SLIDECLIMB_DEBUG) console.error(error);
  return EXIT.failed;
}

// A reader that has seen enough, as `head` does, is no fault.
process.stdout.on('error', (error) => process.exit(error.code === 'EPIPE' ? 0 : report(error)));
process.stderr.on('error', () => {});
process.on('uncaughtException', (error) => process.exit(report(error)));

try {
  await run();
  context.clearProgress();
  if (context.interrupted) process.exitCode = EXIT.interrupted;
} catch (error) {
  process.exitCode = report(error);
}
