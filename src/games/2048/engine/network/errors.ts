import { inputErrors } from '#core/input-error';

export const refuse = inputErrors({
  en: {
    'not-a-network': () => 'This is not a Slide & Climb network file.',
    'damaged-network': () =>
      'The network file is damaged or incomplete: its checksum does not match. Get a fresh copy.',
    'network-size': (size: string) => `The network plays 4x4 boards, not ${size}.`,
  },
  zh: {
    'not-a-network': () => '这不是 Slide & Climb 的网络文件。',
    'damaged-network': () => '网络文件已损坏或不完整：校验和不符。请重新获取。',
    'network-size': (size) => `网络只能用于 4x4 棋盘，不能用于 ${size}。`,
  },
});
