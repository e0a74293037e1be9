import { catalogue } from '#core/language';

export const messages = catalogue({
  en: {
    move: 'Move',
    place: (move: string, moves: string) => `Move ${move} of ${moves}`,
    recent: 'Latest moves',
    speed: 'Speed',
    first: 'Go to the start',
    back: 'Step back',
    play: 'Play',
    pause: 'Pause',
    forward: 'Step forward',
    last: 'Go to the end',
    playOn: 'Play on from here',
  },
  zh: {
    move: '步数',
    place: (move, moves) => `第 ${move} 步，共 ${moves} 步`,
    recent: '最近几步',
    speed: '速度',
    first: '回到开头',
    back: '后退一步',
    play: '播放',
    pause: '暂停',
    forward: '前进一步',
    last: '跳到结尾',
    playOn: '从这里接着玩',
  },
});
