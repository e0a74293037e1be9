import { catalogue, counted } from '#core/language';

export const messages = catalogue({
  en: {
    start: 'start',
    turn: (name: string) => `${name} to roll.`,
    enterRoll: (name: string, typed: string) => `${name}, type what you rolled: ${typed}_`,
    waiting: 'Press space to go on.',
    keys: { roll: 'roll', enter: 'enter a roll' },
    howToPlay:
      'A ladder (↑) takes you up to the square written at its foot, and a snake (↓) down from its head. Every roll is saved: slideclimb games lists your games.',
    stopped: (rolls: number) => `Stopped after ${counted(rolls, 'roll')} with no winner.`,
    unused: (rolls: number) => `The game was won with ${counted(rolls, 'roll')} to spare.`,
  },
  zh: {
    start: '起点',
    turn: (name) => `轮到 ${name} 掷骰子。`,
    enterRoll: (name, typed) => `${name}，请输入掷出的点数：${typed}_`,
    waiting: '按空格继续。',
    keys: { roll: '掷骰子', enter: '输入点数' },
    howToPlay:
      '走到梯子脚（↑）就爬到所写的格子，走到蛇头（↓）就滑下去。每一步都会保存，用 slideclimb games 查看全部对局。',
    stopped: (rolls) => `掷了 ${rolls} 次仍没有人获胜，已停止。`,
    unused: (rolls) => `对局已经结束，还有 ${rolls} 次点数没有用到。`,
  },
});
