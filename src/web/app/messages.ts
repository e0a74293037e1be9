import { inputErrors } from '#core/input-error';
import { catalogue } from '#core/language';

export const messages = catalogue({
  en: {
    cannotOpen: "Can't open",
    nothingLost: 'Your saved games are untouched.',
    goHome: 'Choose a game',
    keptInList: 'The game you left is kept in Your games.',
    forked: 'This game moved on in another tab, so this tab now plays a copy. Both are kept.',
    setAside: 'A saved game was damaged and has been set aside. The others are fine.',
    notSaving:
      "The browser's storage is full or blocked, so moves are not being saved. " +
      'You can play on, and save a file from Share in the menu.',
  },
  zh: {
    cannotOpen: '无法打开',
    nothingLost: '已保存的对局不受影响。',
    goHome: '选择游戏',
    keptInList: '刚才的对局已保留在“我的对局”中。',
    forked: '这局游戏已在另一个标签页继续，本页改为进行它的副本，两局都会保留。',
    setAside: '有一局存档已损坏，已单独存放。其他对局不受影响。',
    notSaving: '浏览器存储已满或被禁用，对局无法保存。你可以继续玩，并在菜单的“分享”中保存为文件。',
  },
});

export const refuse = inputErrors({
  en: {
    'no-such-page': (path: string) => `There is no page called ${path}.`,
    'no-such-game': () =>
      'That game is not saved in this browser. To pass a game on, use Share in its menu.',
    'damaged-save': () => 'That saved game is damaged. It has been set aside in Your games.',
  },
  zh: {
    'no-such-page': (path) => `没有名为 ${path} 的页面。`,
    'no-such-game': () => '此浏览器中没有保存这局游戏。要把对局发给别人，请使用菜单中的“分享”。',
    'damaged-save': () => '这局存档已损坏，已单独存放在“我的对局”中。',
  },
});
