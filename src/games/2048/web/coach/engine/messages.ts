import { catalogue } from '#core/language';

export const messages = catalogue({
  en: {
    unreachable: "The engine's network couldn't be loaded.",
    fallback: (cause: string) => `${cause} The coach is using the weaker general search for now.`,
    notKept: "The browser wouldn't store the engine's data, so it lasts only for this visit.",
  },
  zh: {
    unreachable: '无法加载引擎的网络文件。',
    fallback: (cause) => `${cause}教练暂时改用较弱的通用搜索。`,
    notKept: '浏览器不允许保存引擎数据，它只在本次访问中有效。',
  },
});
