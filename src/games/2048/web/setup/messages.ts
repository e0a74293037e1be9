import { catalogue } from '#core/language';

export const messages = catalogue({
  en: { square: 'Size', rows: 'Rows', columns: 'Columns', target: 'Target', start: 'Start' },
  zh: { square: '大小', rows: '行数', columns: '列数', target: '目标', start: '开始' },
});
