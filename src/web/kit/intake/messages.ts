import { catalogue } from '#core/language';

export const messages = catalogue({
  en: {
    choose: 'Choose a file',
    orDrop: 'or drop one on this page',
    paste: 'Or paste it here',
    read: 'Read the text',
  },
  zh: {
    choose: '选择文件',
    orDrop: '或把文件拖到本页',
    paste: '也可以粘贴到这里',
    read: '读取文本',
  },
});
