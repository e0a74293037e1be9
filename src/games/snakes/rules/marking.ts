// Marks an answer against a question's key. The page, the terminal and the server all use this.
import { badArgument, checkText } from '#core/input';
import { plainFormulas } from './formulas.ts';
import { compareNumbers, NUMBER, westernDigits } from './numerals.ts';
import { checkQuestion, LONGEST_QUESTION, type Question, rightAnswers } from './question.ts';

/** After `unsure` the player goes on, but the answer counts as right only if a person says so. */
export type Mark = 'right' | 'wrong' | 'unsure';

/** A word needs this many letters before a slip in it is more likely than another word. */
const LONG_WORD = 6;
/** Room for any key with spaces added. A longer answer is not worth the work of reading it. */
const LONGEST_ANSWER = 2 * LONGEST_QUESTION;

/**
 * `said` is typed text, or the text of a choice.
 *
 * @example
 * markAnswer({ ask: 'Half of 1?', answer: '0.5' }, '0,5'); // 'right'
 * markAnswer({ ask: 'Half of 1?', answer: '0.5' }, '1/2'); // 'unsure'
 */
export function markAnswer(question: Question, said: string): Mark {
  if (Object(question) !== question) throw badArgument('question', "{ ask: '7 × 8?' }", question);
  // A question in play has more fields than these.
  const { ask, answer, choices, accept } = question;
  const keys = rightAnswers(checkQuestion({ ask, answer, choices, accept }));
  checkText('said', '56', said);
  if (said.length > LONGEST_ANSWER || tidy(said) === '') return 'wrong';
  if (keys.length === 0) return 'unsure';
  const chosen = choicesMeant(choices ?? [], said);
  if (chosen.length > 0) return chosen.every((choice) => keys.includes(choice)) ? 'right' : 'wrong';
  const marks = keys.map((key) => markText(key, said));
  if (marks.includes('right')) return 'right';
  return marks.includes('unsure') ? 'unsure' : 'wrong';
}

/** The closest matches only, since two choices may differ in nothing but a capital or a full stop. */
function choicesMeant(choices: readonly string[], said: string): string[] {
  const asShown = (text: string): string => plainFormulas(text).normalize().trim();
  const matches = [
    choices.filter((choice) => choice === said),
    choices.filter((choice) => asShown(choice) === asShown(said)),
    choices.filter((choice) => markText(choice, said) === 'right'),
  ];
  return matches.find((found) => found.length > 0) ?? [];
}

function markText(keyText: string, saidText: string): Mark {
  const [key, said] = [splitNumbers(keyText), splitNumbers(saidText)];
  if (key.whole === said.whole) return 'right';
  if (lacksUnit(key, said) || lacksUnit(said, key)) return 'unsure';
  if (key.numbers.length !== said.numbers.length) return 'wrong';
  const numbers = key.numbers.map((number, at) => compareNumbers(number, said.numbers[at]));
  if (numbers.includes('different')) return 'wrong';
  if (key.words === said.words) return numbers.includes('equal') ? 'unsure' : 'right';
  return isNearly(keyText, key.words, said.words) ? 'unsure' : 'wrong';
}

/** An answer without its spaces. In `words`, each number has given way to `SLOT`. */
interface Parts {
  readonly whole: string;
  readonly words: string;
  readonly numbers: readonly string[];
}

/** It is a digit, so that it can't be mistaken for anything that is left in the words. */
const SLOT = '0';

function splitNumbers(text: string): Parts {
  const spaced = tidy(text);
  // A space between digits matters, since 1 1/2 is not 11/2. A comma and a space make a list.
  const close = (part: string): string => part.replace(/(?<!\d) | (?!\d)/g, '');
  const pieces = close(spaced.replace(/(?<=\d), (?=\d)/g, ';')).split(NUMBER);
  return {
    whole: close(spaced),
    words: pieces.filter((_, index) => index % 2 === 0).join(SLOT),
    numbers: pieces.filter((_, index) => index % 2 === 1),
  };
}

/** Characters that are typed in place of each other. */
const TYPED_AS: readonly (readonly [RegExp, string])[] = [
  [/[‘’‚‛ʼ′]/g, "'"],
  [/[“”„‟″]/g, '"'],
  [/[−‐‑‒–]/g, '-'],
  [/[×⋅·]/g, '*'],
  [/[⁄∕]/g, '/'],
  [/≤/g, '<='],
  [/≥/g, '>='],
  [/sqrt ?/g, '√'],
  [/√\(([\d.]+|\p{L})\)/gu, '√$1'],
  [/٫/g, '.'],
  [/٬/g, ','],
  [/٪/g, '%'],
];

/** Takes away what never matters. NFKC on the whole text would go too far: it turns 5² into 52. */
function tidy(text: string): string {
  const unfolded = (part: string): string => part.normalize('NFKC');
  const plain = plainFormulas(text)
    .replace(/\p{Cf}/gu, '')
    .replace(/[\uff00-\uffef\ufb00-\ufb06℃℉]+/g, unfolded)
    .replace(/(?<=[\p{L})])[₀-₉]+/gu, unfolded)
    .replace(/[¼-¾⅐-⅞]/g, (fraction) => ` ${unfolded(fraction)}`)
    .replace(/[⁰¹²³⁴-⁹⁺⁻ⁿ]+/g, (power) => `^${unfolded(power)}`);
  return TYPED_AS.reduce((sofar, [from, to]) => sofar.replace(from, to), westernDigits(plain))
    .replaceAll('İ', 'I')
    .replace(/[^ßı]+/g, (part) => part.toUpperCase().toLowerCase())
    .replaceAll('ς', 'σ')
    .normalize()
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(?<=[^.]) ?[.。।۔]$/, '');
}

/**
 * A currency or `x=` before a number, or a unit after it. The unknowns of algebra and π are factors,
 * so 2 is wrong for 2x.
 */
const WITH_UNIT =
  /^(?:\p{Sc}|rs\.?|\p{L}=)?0(?![xyzπ]+(?:\^|$))(?:[\p{L}\p{Sc}°'"](?:[\p{L}\p{M}\p{Sc}°/*.]|\^0)*)?$/u;

/** Whether `bare` is the other's number and nothing else. */
function lacksUnit(full: Parts, bare: Parts): boolean {
  if (bare.words !== SLOT || !WITH_UNIT.test(full.words)) return false;
  const [number] = full.numbers;
  const amount = full.words === SLOT ? number.replace('%', '') : number;
  const hasUnit = full.words !== SLOT || amount !== number;
  return hasUnit && compareNumbers(amount, bare.numbers[0]) !== 'different';
}

/** Only accents differ, or there is one slip in a long word of the key. */
function isNearly(keyText: string, keyWords: string, saidWords: string): boolean {
  const [key, said] = [withoutAccents(keyWords), withoutAccents(saidWords)];
  if (key === said) return true;
  let end = 0;
  return Array.from(withoutAccents(tidy(keyText)).matchAll(WORD)).some(([word]) => {
    const start = key.indexOf(word, end);
    if (start < 0) return false;
    end = start + word.length;
    const [before, after] = [key.slice(0, start), key.slice(end)];
    if (word.length < LONG_WORD || ROMAN_NUMERAL.test(word)) return false;
    if (!said.startsWith(before) || !said.endsWith(after)) return false;
    return isOneSlip(word, said.slice(start, said.length - after.length));
  });
}

/** A Chinese character is a word or a part of one, and not a letter. */
const WORD = /(?:(?!\p{Script=Han})[\p{L}\p{M}])+/gu;
const ROMAN_NUMERAL = /^m*(?:c[md]|d?c{0,3})(?:x[cl]|l?x{0,3})(?:i[xv]|v?i{0,3})$/;

/** A letter added, left out or changed, or two neighbours swapped. */
function isOneSlip(word: string, typed: string): boolean {
  let at = 0;
  while (at < word.length && word[at] === typed[at]) at++;
  const [rest, typedRest] = [word.slice(at), typed.slice(at)];
  return (
    !typed.includes(SLOT) &&
    (rest === typedRest.slice(1) ||
      rest.slice(1) === typedRest ||
      rest.slice(1) === typedRest.slice(1) ||
      rest === typedRest[1] + typedRest[0] + typedRest.slice(2))
  );
}

/** Latin, Greek and Cyrillic accents, Hebrew and Arabic points, and Devanagari's dots, but not its vowels. */
const ACCENT = /(?<=\p{L}\p{M}*)[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0901\u0902\u093c]/gu;
/** Letters whose accent Unicode doesn't take apart. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
};

function withoutAccents(text: string): string {
  return text
    .normalize('NFD')
    .replace(ACCENT, '')
    .replace(/[øłđıßæœ]/g, (letter) => PLAIN_LETTERS[letter])
    .normalize();
}
