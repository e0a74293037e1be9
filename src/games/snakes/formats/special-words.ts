// The words that people write on a special square.
import type { Special } from '#snakes/rules/board';

const COUNTS = [
  'one 一',
  'two 二 两 兩',
  'three 三',
  'four 四',
  'five 五',
  'six 六',
  'seven 七',
  'eight 八',
  'nine 九',
  'ten 十',
].map((words) => words.split(' '));
const COUNT = `(\\d{1,4}|${COUNTS.flat().join('|')})(?![\\d十])`;
/** "Count back 3" is a sum. */
const MOVE = '(?:\\b(?:go|move|jump) |^|(?<=[.,:!] ))';
const SQUARES = '(?: (?:squares?|spaces?|steps?|places?))?';

/** Each gives the special from the number in its words, on a square. */
const PHRASES: readonly (readonly [string, (count: number, square: number) => Special])[] = [
  [
    '^miss$|\\b(?:miss|skip|lose) (?:a|one|1|your(?: next)?) (?:turn|go)\\b|(?:暂?停|暫停|休息)[玩走掷]?[一1](?:次|轮|輪|回合?)',
    () => 'miss',
  ],
  [
    '^again$|\\b(?:roll|throw|go|play) again\\b|\\b(?:(?:have|take) )?(?:an extra|extra|another) (?:turn|go|roll|throw)\\b|再[掷擲投扔走来來玩][一1]次',
    () => 'again',
  ],
  [
    `${MOVE}(?:forwards?|ahead|advance) ${COUNT}\\b${SQUARES}|\\b(?:go|move) ${COUNT}${SQUARES} (?:forwards?|ahead)|前[进進] ?${COUNT} ?[格步]?|^\\+${COUNT}$`,
    (count) => count,
  ],
  [
    `${MOVE}back(?:wards?)? ${COUNT}\\b${SQUARES}|\\b(?:go|move) ${COUNT}${SQUARES} back|(?:后退|後退|倒退|退后) ?${COUNT} ?[格步]?|^[-−]${COUNT}$`,
    (count) => -count,
  ],
  [
    `\\b(?:go|move|jump) (?:back |forward )?to (?:square )?(\\d{1,4})\\b|(?:退回|回|跳|前进)到?第 ?(\\d{1,4}) ?格`,
    (count, square) => count - square,
  ],
];

/** The special that words on this square ask for. `isAll` where they say nothing else. */
export function specialIn(
  words: string,
  square: number,
): { special: Special; isAll: boolean } | undefined {
  const text = words.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
  if (text.includes('?')) return undefined;
  for (const [pattern, toSpecial] of PHRASES) {
    const match = new RegExp(pattern).exec(text);
    if (!match) continue;
    const written = match.slice(1).find(Boolean) ?? '';
    const count = Number(written) || COUNTS.findIndex((names) => names.includes(written)) + 1;
    return {
      special: toSpecial(count, square),
      isAll: !/[\p{L}\p{N}]/u.test(text.replace(match[0], '')),
    };
  }
  return undefined;
}
