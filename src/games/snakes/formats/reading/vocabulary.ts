// How people write the parts of a board, and its numbers, in keys, headers and sentences.
import { quote } from '#core/text';
import { refuse } from '#locales/board-files';

export type Kind = 'snake' | 'ladder';

const KINDS = {
  snake: 'snake chute slide serpent serpiente 蛇 滑梯 滑道',
  ladder: 'ladder stair escalera 梯',
} as const;

/** Where a name has words of several roles, as "start square" has, the first of these wins. */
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

/** Whole names that say how large the board is. As one word among others they don't. */
const SIZE_NAME =
  /^(?:(?:let|var|const|final|static|int|total|board|grid|number|num|of|n) )*(?:size|squares|cells|tiles|spaces)$/;
/** A setting is named by the whole name: "tile width" is not the board's. */
const SETTINGS: ReadonlySet<Role> = new Set(['columns', 'rows', 'title', 'version', 'rules']);
const FILLER = /^(?:let|var|const|final|static|int|board|grid|num|number|of|n|house|game)$/;
/** Longer text is a remark, not a name. */
const LONGEST_NAME = 80;

export interface Meaning {
  /** Undefined where the name has neither kind, or both. */
  readonly kind?: Kind;
  readonly role?: Role;
}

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

/** The kind that the text names and does no more than name: "Snakes", but not "Snake game". */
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
  const telling = words.filter((word) => !FILLER.test(word));
  const candidates = [...words, words.slice(-2).join('')];
  const setting = ROLE_PATTERNS.find(
    ([role, pattern]) => SETTINGS.has(role) && telling.length === 1 && pattern.test(telling[0]),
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

const KIND_PATTERNS = patterns(KINDS);
const ROLE_PATTERNS = patterns(ROLES);

/** What spreadsheets and people put around a number: '3, #3, "square 3", 第3格. */
const DRESSED =
  /^['#*第]*(?:squares? ?)?([-+]?\d[\d,.' ]*?(?:e[-+]?\d+)?)(?: ?squares?|格|\.|\*+)?$/i;
const THOUSANDS = /^[-+]?\d[,' ]\d{3}(?:\.\d+)?$/;
const LONGEST_NUMBER = 40;

/** The number in a cell or a string, with its sign if it has one. Undefined if there is none. */
export function numeral(text: string): string | undefined {
  const trimmed = text.trim();
  if (trimmed.length > LONGEST_NUMBER) return undefined;
  const digits = DRESSED.exec(trimmed.normalize('NFKC').replace('−', '-'))?.[1];
  if (digits === undefined) return undefined;
  const plain = THOUSANDS.test(digits) ? digits.replace(/[,' ]/, '') : digits.replace(',', '.');
  return Number.isNaN(Number(plain)) ? undefined : plain;
}

/** Fractions pass, so that the rules can refuse them in their own words. */
export function parseNumber(text: string): number {
  const plain = numeral(text);
  if (plain === undefined) throw refuse('not-a-number', { text: quote(text) });
  // Only these could be squares if the point were a thousands separator.
  if (/^[12]\.\d{3}$/.test(plain)) throw refuse('unclear-number', { text: quote(text) });
  return Number(plain);
}
