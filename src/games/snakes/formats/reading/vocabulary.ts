// The words that people use in keys, headers and sentences: for the parts of a board and for
// special squares. Also the ways in which they write a number.
import { quote } from '#core/input';
import { refuse } from '#locales/board-files';
import type { Special } from '#snakes/rules/board';
import { LONGEST_QUESTION } from '#snakes/rules/question';

export type Kind = 'snake' | 'ladder';

const KINDS = {
  snake: 'snake chute slide serpent serpiente 蛇 滑梯 滑道',
  ladder: 'ladder stair escalera 梯',
} as const;

/** If a name has words of several roles, as "start square" has, the role listed first wins. */
const ROLES = {
  squares:
    'finalsquare lastsquare numsquares squarecount boardsize 格数 格子数 方格数 格數 格子數 方格數 大小',
  head: 'head mouth 头 頭',
  tail: 'tail 尾',
  foot: 'foot feet 脚 腳',
  top: 'top upper high 顶 頂 上端',
  bottom: 'bottom base lower low 底 下端',
  from: 'from start begin beginning source src origin entry entrance departure von origen départ 来自 起 开始 開始 从 從 入口 出发 始',
  to: 'to end finish destination dest dst target exit goto arrival ziel nach destino arrivée 去往 终 終 到 至 结束 結束 目标 目標 目的 出口',
  offset: 'offset delta 偏移',
  length: 'length distance 长度 距离 步数 長度 距離 步數',
  type: 'type kind 类型 類型 种类 種類 类别 類別',
  labels: 'labels prompts 标签 標籤 文字',
  rules: 'rules 规则 規則',
  jumps: 'jump move transition link teleport shortcut board 跳转 跳轉 棋盘',
  square: 'square cell position pos tile space at 格 位置',
  answer: 'answer solution réponse antwort respuesta 答案 解答',
  question: 'question ask prompt frage pregunta 问题 問題 题目 題目 题干',
  label: 'label text word',
  special: 'special 特殊',
  columns: 'columns cols width 列数 欄數',
  rows: 'rows height 行数',
  title: 'title name 标题 標題 名称 名稱',
  version: 'version 版本',
} as const;
export type Role = keyof typeof ROLES;

export interface Meaning {
  /** Undefined where the name has neither kind, or both. */
  readonly kind?: Kind;
  readonly role?: Role;
}

const KIND_PATTERNS = patterns(KINDS);
const ROLE_PATTERNS = patterns(ROLES);

/** These give the board's size only as a whole name: "font size" does not. */
const SIZE_NAME =
  /^(?:(?:let|var|const|final|static|int|total|board|grid|number|num|of|n) )*(?:size|squares|cells|tiles|spaces)$/;
/** A setting is named by the whole name: "tile width" is not the board's. */
const SETTINGS: ReadonlySet<Role> = new Set(['columns', 'rows', 'title', 'version', 'rules']);
const FILLER = /^(?:let|var|const|final|static|int|board|grid|num|number|of|n|house|game)$/;
/** Longer text is a remark, not a name. */
const LONGEST_NAME = 80;

/** What spreadsheets and people put around a number: '3, #3, "square 3", 第3格. */
const DECORATED_NUMBER =
  /^['#*第]*(?:squares? ?)?([-+]?\d[\d,.' ]*?(?:e[-+]?\d+)?)(?: ?squares?|格|\.|\*+)?$/i;
const THOUSANDS = /^[-+]?\d[,' ]\d{3}(?:\.\d+)?$/;
const LONGEST_NUMBER = 40;

/** The numbers that a special square may spell out, as in "Go back three". */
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
/** What must come before "back 3" for it to be a move, since "Count back 3" is a sum. */
const MOVE = '(?:\\b(?:go|move|jump) |^|(?<=[.,:!] ))';
const SQUARES = '(?: (?:squares?|spaces?|steps?|places?))?';

/** Patterns, each with the special that it means, given the number in it and its square. */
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

export function meaningOf(name: string): Meaning {
  const words = wordsOf(name);
  const kinds = kindsIn(words);
  const kind = kinds.length === 1 ? kinds[0] : undefined;
  const role = roleOf(words);
  return { kind, role: role ?? (kinds.length > 0 ? 'jumps' : undefined) };
}

/** "From (square)" means what "From" does. A cell of many words is a remark, whatever they are. */
export function columnMeaning(name: string): Meaning {
  const bare = name.replace(/[(（][^()（）]*[)）]$/, '') || name;
  return bare.trim().split(/\s+/, 5).length <= 4 ? meaningOf(bare) : {};
}

/** The kind of jump, if the text is only its name: "Snakes", but not "Snake game". */
export function kindNamed(text: string): Kind | undefined {
  const words = wordsOf(text);
  return words.length === 1 && !/\p{sc=Han}{4}/u.test(words[0]) ? meaningOf(text).kind : undefined;
}

export function isTotal(text: string): boolean {
  return /^(?:(?:grand |sub)?totals?|sum|count|合计|总计|合計|總計|小计)$/.test(
    wordsOf(text).join(' '),
  );
}

function wordsOf(name: string): string[] {
  if (name.length > LONGEST_NAME || /^\d*$/.test(name)) return [];
  const spaced = name.normalize('NFKC').replace(/([a-z])([A-Z])/g, '$1 $2');
  return spaced.toLowerCase().match(/\p{L}+/gu) ?? [];
}

function kindsIn(words: readonly string[]): Kind[] {
  // A slide, 滑梯, is written with the character for a ladder.
  const plain = words.map((word) => word.replaceAll('滑梯', '蛇'));
  return KIND_PATTERNS.filter(([, pattern]) => plain.some((word) => pattern.test(word))).map(
    ([kind]) => kind,
  );
}

function roleOf(words: readonly string[]): Role | undefined {
  if (SIZE_NAME.test(words.join(' '))) return 'squares';
  const significant = words.filter((word) => !FILLER.test(word));
  const candidates = [...words, words.slice(-2).join('')];
  const setting = ROLE_PATTERNS.find(
    ([role, pattern]) =>
      SETTINGS.has(role) && significant.length === 1 && pattern.test(significant[0]),
  );
  const other = ROLE_PATTERNS.find(
    ([role, pattern]) => !SETTINGS.has(role) && candidates.some((word) => pattern.test(word)),
  );
  return (setting ?? other)?.[0];
}

/** English matches a whole word or its plural; Chinese, having no spaces, matches anywhere. */
function patterns<Key extends string>(lists: Record<Key, string>): [Key, RegExp][] {
  return (Object.keys(lists) as Key[]).map((key) => {
    const forms = lists[key].split(' ').map((word) => (/[a-z]/.test(word) ? `^${word}s?$` : word));
    return [key, new RegExp(forms.join('|'))];
  });
}

/** The number in a cell or a string, with its sign if it has one. Undefined if there is none. */
export function numeral(text: string): string | undefined {
  const trimmed = text.trim();
  if (trimmed.length > LONGEST_NUMBER) return undefined;
  const digits = DECORATED_NUMBER.exec(trimmed.normalize('NFKC').replace('−', '-'))?.[1];
  if (digits === undefined) return undefined;
  const plain = THOUSANDS.test(digits) ? digits.replace(/[,' ]/, '') : digits.replace(',', '.');
  return Number.isNaN(Number(plain)) ? undefined : plain;
}

/** A fraction is let through, so that the rules can refuse it as a square. */
export function parseNumber(text: string): number {
  const plain = numeral(text);
  if (plain === undefined) throw refuse('not-a-number', { text: quote(text) });
  // If the point separates thousands, only 1.000 to 2.999 are small enough to be squares.
  if (/^[12]\.\d{3}$/.test(plain)) throw refuse('unclear-number', { text: quote(text) });
  return Number(plain);
}

/** The special that the words on a square describe. `isAll` is true if they say nothing else. */
export function specialIn(
  words: string,
  square: number,
): { special: Special; isAll: boolean } | undefined {
  if (words.length > LONGEST_QUESTION) return undefined;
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
