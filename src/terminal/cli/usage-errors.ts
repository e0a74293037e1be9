import type { CommanderError } from 'commander';
import type { InputError } from '#core/input-error';
import { printable, quote } from '#core/text';
import { refuse } from '#locales/terminal';

/** Commander speaks only English, so its errors are worded again from their codes and quotes. */
export function explainUsageError({ code, message }: CommanderError, extra?: string): InputError {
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
