import { catalogue } from '#core/language';

export const messages = catalogue({
  en: {
    always: 'Always',
    watch: 'Watch',
    takeOver: 'Take over',
    speed: (movesPerSecond: number) =>
      Number.isFinite(movesPerSecond) ? `Speed ${movesPerSecond}×` : 'Top speed',
    hint: (best: string) => `Hint: ${best}.`,
    values: (values: string[]) => `${values.join('; ')}.`,
    watching: 'The engine is playing. Make any move to take over.',
    space: ' ',
  },
  zh: {
    always: '常开',
    watch: '观战',
    takeOver: '接手',
    speed: (movesPerSecond) =>
      Number.isFinite(movesPerSecond) ? `速度 ${movesPerSecond}×` : '最快',
    hint: (best) => `提示：${best}。`,
    values: (values) => `${values.join('；')}。`,
    watching: '引擎正在走棋。走任意一步即可接手。',
    space: '',
  },
});
