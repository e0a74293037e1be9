import { catalogue } from '#core/language';

export const messages = catalogue({
  en: {
    keys: {
      undo: 'undo',
      redo: 'redo',
      newGame: 'new game',
      help: 'help',
      quit: 'quit',
      back: 'back',
      play: 'play',
      pause: 'pause',
      step: 'step',
      leap: 'skip',
      ends: 'start, end',
    },
    anyKey: 'any key',
    space: 'space',
    noTerminal: (game: string) =>
      `Playing by key needs a terminal. See slideclimb ${game} play --help for other ways.`,
    tooSmall: 'Make the window larger.',
    resumed: (newKey: string) => `Your last game, where you left it. ${newKey} starts a new one.`,
    kept: (undoKey: string) => `A new game. The last one is kept: ${undoKey} goes back to it.`,
    nothingToUndo: 'There is nothing to undo.',
    nothingToRedo: 'There is nothing to redo.',
    copied: (id: string) => `This game changed in another terminal, so yours goes on as ${id}.`,
    notSaved: (cause: string) => `Not saved, but you can play on. ${cause}`,
    lost: (cause: string) => `The last moves were not saved. ${cause}`,
    saved: (id: string, over: boolean) =>
      over
        ? `Saved. See it again with: slideclimb replay ${id}`
        : `Saved. Go on with: slideclimb resume ${id}`,
    place: (move: number, moves: number) => `Move ${move} of ${moves}`,
    speed: (perSecond: number) => `${perSecond} a second`,
  },
  zh: {
    keys: {
      undo: '撤销',
      redo: '重做',
      newGame: '新游戏',
      help: '帮助',
      quit: '退出',
      back: '返回',
      play: '播放',
      pause: '暂停',
      step: '单步',
      leap: '跳转',
      ends: '开头、结尾',
    },
    anyKey: '任意键',
    space: '空格',
    noTerminal: (game) => `按键操作需要终端。其他玩法见 slideclimb ${game} play --help。`,
    tooSmall: '请把窗口调大一些。',
    resumed: (newKey) => `继续上次的对局。按 ${newKey} 开始新游戏。`,
    kept: (undoKey) => `新游戏。上一局已保留，按 ${undoKey} 可以回去。`,
    nothingToUndo: '没有可以撤销的步骤。',
    nothingToRedo: '没有可以重做的步骤。',
    copied: (id) => `这局在另一个终端里有了变化，你的进度另存为 ${id}。`,
    notSaved: (cause) => `未能保存，但可以继续玩。${cause}`,
    lost: (cause) => `最后几步没有保存。${cause}`,
    saved: (id, over) =>
      over ? `已保存。回看：slideclimb replay ${id}` : `已保存。继续：slideclimb resume ${id}`,
    place: (move, moves) => `第 ${move} 步，共 ${moves} 步`,
    speed: (perSecond) => `每秒 ${perSecond} 步`,
  },
});
