import type { CommanderError } from 'commander';
import { type InputError, inputErrors } from '#core/input-error';
import { printable, quote } from '#core/text';

const refuse = inputErrors({
  en: {
    'unknown-flag': (flag: string, similar?: string) =>
      `There is no option ${flag}.${similar ? ` Did you mean ${similar}?` : ''}`,
    'unknown-command': (name: string, similar?: string) =>
      `There is no command ${name}.${similar ? ` Did you mean ${similar}?` : ''}`,
    'missing-argument': (name: string) => `${name} is missing.`,
    'missing-value': (flag: string) => `${flag} needs a value.`,
    'missing-flag': (flag: string) => `${flag} is required.`,
    'conflicting-flags': (first: string, second: string) => `${first} can't go with ${second}.`,
    'extra-argument': (text: string) => `${text} is one argument too many.`,
    'bad-usage': (detail: string) => `The command line can't be read (${detail}).`,
  },
  zh: {
    'unknown-flag': (flag, similar) =>
      `没有 ${flag} 这个选项。${similar ? `是不是 ${similar}？` : ''}`,
    'unknown-command': (name, similar) =>
      `没有 ${name} 这个命令。${similar ? `是不是 ${similar}？` : ''}`,
    'missing-argument': (name) => `缺少 ${name}。`,
    'missing-value': (flag) => `${flag} 后面缺少值。`,
    'missing-flag': (flag) => `必须指定 ${flag}。`,
    'conflicting-flags': (first, second) => `${first} 不能和 ${second} 同时使用。`,
    'extra-argument': (text) => `多了一个参数 ${text}。`,
    'bad-usage': (detail) => `无法理解这条命令（${detail}）。`,
  },
});

/** Commander speaks only English, so its errors are worded again from their codes and quotes. */
export function explainUsageError({ code, message }: CommanderError, extra?: string): InputError {
  const subject = /'(.*)'/s.exec(message)?.[1] ?? '';
  const [flag, otherFlag] = message.match(/--[\w-]+/g) ?? [''];
  const similar = /\(Did you mean (?:one of )?([\w, -]+)\?\)$/.exec(message)?.[1];
  switch (code) {
    case 'commander.unknownOption':
      return refuse('unknown-flag', quote(subject), similar);
    case 'commander.unknownCommand':
      return refuse('unknown-command', quote(subject), similar);
    case 'commander.missingArgument':
      return refuse('missing-argument', subject);
    case 'commander.optionMissingArgument':
      return refuse('missing-value', flag);
    case 'commander.missingMandatoryOptionValue':
      return refuse('missing-flag', flag);
    case 'commander.conflictingOption':
      return refuse('conflicting-flags', flag, otherFlag);
    case 'commander.excessArguments':
      return refuse('extra-argument', quote(extra));
    default:
      return refuse('bad-usage', printable(message));
  }
}
