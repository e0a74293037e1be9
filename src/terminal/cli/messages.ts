import { catalogue } from '#core/language';

export const messages = catalogue({
  en: {
    about: 'Slide & Climb: 2048 and Snakes & Ladders, with a coach and a board workshop.',
    start: 'Start here:',
    more: 'slideclimb --help lists every command.',
    titles: {
      'Usage:': 'Usage:',
      'Arguments:': 'Arguments:',
      'Options:': 'Options:',
      'Global Options:': 'Everywhere:',
      'Commands:': 'Commands:',
    } as Record<string, string>,
    examples: 'Examples:',
    help: 'Show help',
    version: 'Show the version',
    language: 'Language: en or zh (default: from the locale)',
    json: 'Print the result as JSON',
    unexpected: (detail: string) => `Something went wrong that should not have: ${detail}`,
  },
  zh: {
    about: 'Slide & Climb：2048 和蛇梯棋，附带教练和棋盘工坊。',
    start: '从这里开始：',
    more: 'slideclimb --help 列出全部命令。',
    titles: {
      'Usage:': '用法：',
      'Arguments:': '参数：',
      'Options:': '选项：',
      'Global Options:': '通用选项：',
      'Commands:': '命令：',
    },
    examples: '示例：',
    help: '显示帮助',
    version: '显示版本',
    language: '语言：en 或 zh（默认跟随系统）',
    json: '以 JSON 输出结果',
    unexpected: (detail) => `出现了意外的错误：${detail}`,
  },
});
