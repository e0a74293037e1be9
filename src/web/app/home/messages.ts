import { catalogue } from '#core/language';

export const messages = catalogue({
  en: {
    headline: 'Two classics, yours to keep.',
    promise: 'No accounts, no adverts. Works offline, and saves every move.',
    play: 'Play',
    resume: 'Continue',
  },
  zh: {
    headline: '两款经典，随时开局。',
    promise: '无需账号，没有广告。离线可玩，每一步都自动保存。',
    play: '开始',
    resume: '继续',
  },
});
