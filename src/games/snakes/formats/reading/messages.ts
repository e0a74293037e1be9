import { inputErrors } from '#core/input-error';
import { catalogue } from '#core/language';

export const refuse = inputErrors({
  en: {
    'no-jumps': () => 'No snakes or ladders were found. Write one on each line, as in 3 -> 11.',
    'unclear-jump': (text: string) =>
      `${text} is not clearly a snake or a ladder. Write each as 3 -> 11, give a table the ` +
      'header from,to, or put # before a line that is only a remark.',
    'not-a-number': (text: string) => `${text} should be a whole number.`,
    'missing-number': (name: string) => `${name} has no number.`,
    'unclear-number': (text: string) =>
      `${text} could be thousands or a decimal. Write it without the point.`,
    'snake-goes-up': (from: number, to: number) =>
      `The snake from ${from} goes up to ${to}. Give its head first, or call it a ladder.`,
    'ladder-goes-down': (from: number, to: number) =>
      `The ladder from ${from} goes down to ${to}. Give its foot first, or call it a snake.`,
    'unclear-direction': () =>
      "A top and a bottom don't say which way it goes. Add its type, snake or ladder.",
    'unclear-ends': (name: string) =>
      `It isn't clear what ${name} goes with. Each jump needs one from and one to.`,
    'uneven-lists': (first: string, second: string) =>
      `${first} and ${second} are lists of different lengths.`,
    'unclear-offset': (text: string) =>
      `${text} is not a square. To give distances and not squares, sign them all: +8, -10.`,
    'unclear-key': (name: string) =>
      `${name} looks like more jumps. Call it jumps, snakes or ladders, or take it out.`,
    'duplicate-key': (name: string) => `${name} is given twice.`,
    'unknown-rule': (name: string, rules: string) => `${name} is not one of the rules: ${rules}.`,
    'bad-section': (name: string, example: string) => `${name} should look like ${example}.`,
    'size-needed': (square: number, assumed: number) =>
      `No size is given, and square ${square} doesn't fit a board of ${assumed}. ` +
      'Add a line such as "squares: 120", or give the number of squares (--squares).',
    'unclosed-bracket': (bracket: string) => `${bracket} is never closed.`,
    'unclosed-quote': () => 'A quotation mark is never closed.',
    'stray-bracket': (bracket: string) => `${bracket} closes nothing that is open.`,
    'too-deep': (most: number) => `Brackets are nested more than ${most} deep.`,
    'too-many-items': (most: number) =>
      `There are more than ${most} entries, far more than any board has.`,
    'too-many-lines': (most: number) =>
      `There are more than ${most} lines, far more than any board has.`,
    'too-many-jumps': (most: number) => `There are more than ${most} jumps: no board has room.`,
  },
  zh: {
    'no-jumps': () => '没有找到蛇或梯子。请每行写一个，如 3 -> 11。',
    'unclear-jump': (text) =>
      `看不出 ${text} 是不是蛇或梯子。请写成 3 -> 11，或给表格加上表头“起点,终点”；` +
      '如果这行只是备注，请在行首加 #。',
    'not-a-number': (text) => `${text} 应为整数。`,
    'missing-number': (name) => `${name} 缺少数字。`,
    'unclear-number': (text) => `${text} 可能是千位分隔，也可能是小数。请去掉其中的点。`,
    'snake-goes-up': (from, to) => `从 ${from} 出发的蛇向上到了 ${to}。请先写蛇头，或改为梯子。`,
    'ladder-goes-down': (from, to) => `从 ${from} 出发的梯子向下到了 ${to}。请先写梯脚，或改为蛇。`,
    'unclear-direction': () => '只有顶端和底端，看不出方向。请注明类型：蛇或梯子。',
    'unclear-ends': (name) => `看不出 ${name} 与哪一项配对。每个跳转要有一个起点和一个终点。`,
    'uneven-lists': (first, second) => `${first} 和 ${second} 两个列表的长度不同。`,
    'unclear-offset': (text) => `${text} 不是格号。如果写的是步数，请全部带上正负号：+8、-10。`,
    'unclear-key': (name) =>
      `${name} 看起来也是跳转。请改名为 jumps、snakes 或 ladders，或删掉它。`,
    'duplicate-key': (name) => `${name} 出现了两次。`,
    'unknown-rule': (name, rules) => `${name} 不是可用的规则：${rules}。`,
    'bad-section': (name, example) => `${name} 的写法应如 ${example}。`,
    'size-needed': (square, assumed) =>
      `没有给出格数，而 ${assumed} 格的棋盘放不下第 ${square} 格。` +
      '请加一行，如“格数: 120”，或指定格数（--squares）。',
    'unclosed-bracket': (bracket) => `${bracket} 没有闭合。`,
    'unclosed-quote': () => '引号没有闭合。',
    'stray-bracket': (bracket) => `${bracket} 没有对应的左括号。`,
    'too-deep': (most) => `括号嵌套超过了 ${most} 层。`,
    'too-many-items': (most) => `内容超过 ${most} 项，远多于任何棋盘。`,
    'too-many-lines': (most) => `内容超过 ${most} 行，远多于任何棋盘。`,
    'too-many-jumps': (most) => `跳转超过 ${most} 个，任何棋盘都放不下。`,
  },
});

export const notes = catalogue({
  en: {
    assumedSize: (squares: number) => `No size is given, so ${squares} squares are assumed.`,
    ownSize: (own: number, given: number) =>
      `The board says that it has ${own} squares, so ${given} is not used.`,
    offsets: (from: number, offset: string, to: number) =>
      `The signed numbers are read as distances: ${offset} from ${from} leads to ${to}.`,
    guessedOrder: (header: string) => `The header ${header} is read as from,to.`,
    guessedKey: (name: string) => `${name} is read as snakes and ladders.`,
    skipped: (lines: string, count: number) =>
      count === 1
        ? `Line ${lines} holds no jump and is skipped.`
        : `Lines ${lines} hold no jump and are skipped.`,
    unknownKeys: (keys: string, count: number) =>
      count === 1
        ? `${keys} is not a part of a board, and is skipped.`
        : `${keys} are not parts of a board, and are skipped.`,
  },
  zh: {
    assumedSize: (squares) => `没有给出格数，按 ${squares} 格处理。`,
    ownSize: (own, given) => `棋盘自己写明有 ${own} 格，因此没有采用 ${given}。`,
    offsets: (from, offset, to) => `带正负号的数按步数处理：从 ${from} 走 ${offset} 到 ${to}。`,
    guessedOrder: (header) => `表头 ${header} 按“起点,终点”处理。`,
    guessedKey: (name) => `${name} 按蛇和梯子处理。`,
    skipped: (lines) => `第 ${lines} 行没有跳转，已跳过。`,
    unknownKeys: (keys) => `${keys} 不是棋盘的内容，已跳过。`,
  },
});
