import { dayOf } from '#2048/daily';
import { formatLink, parseLink } from '#2048/formats/link';
import { formatBoard, parseBoard } from '#2048/formats/position';
import { game2048 } from '#2048/game';
import { summarize } from '#2048/summary';
import { phrase } from '#i18n/text';
import { playText } from '#locales/2048';
import { say } from '#web/kit/settings';
import { BoardPicture } from './board/board.tsx';
import { dailyAddress, reviewAddress } from './link.ts';
import { PlayPage } from './play-page.tsx';
import type { Plugin2048 } from './types.ts';

const COVER = parseBoard('10201034511ab622987001302');

export const plugin: Plugin2048 = {
  game: game2048,
  title: () => '2048',
  tagline: phrase(playText, 'tagline'),
  Cover: () => <BoardPicture board={COVER} />,
  shortcuts: () => [
    { label: say(playText).dailyShort, href: dailyAddress() },
    { label: say(playText).review, href: reviewAddress() },
  ],
  parseLink,
  formatLink,
  isPractice: ({ board }) => board !== undefined,
  summarize: (history) => ({
    ...summarize(history),
    details: { board: formatBoard(history.state.board), day: dayOf(history) ?? '' },
  }),
  Play: PlayPage,
  pages: {
    review: () => import('./coach/review/page.tsx'),
    position: () => import('./coach/position/page.tsx'),
  },
  loadArchive: async () => (await import('./archive.tsx')).archive,
};
