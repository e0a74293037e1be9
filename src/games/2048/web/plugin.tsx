import { formatLink, parseBoard, parseLink } from '#2048/formats/notation';
import { ownDayOf, playable2048 } from '#2048/game';
import { phrase } from '#i18n/text';
import { playText } from '#locales/2048';
import { say } from '#web/kit/settings';
import { BoardPicture } from './board/board.tsx';
import { dailyAddress, PROGRESS_ADDRESS, reviewAddress } from './link.ts';
import { PlayPage } from './play-page.tsx';
import type { Plugin2048 } from './types.ts';

const COVER = parseBoard('10201034511ab622987001302');

export const plugin: Plugin2048 = {
  ...playable2048,
  title: () => '2048',
  tagline: phrase(playText, 'tagline'),
  Cover: () => <BoardPicture board={COVER} />,
  shortcuts: () => [
    { label: say(playText).dailyShort, href: dailyAddress() },
    { label: say(playText).review, href: reviewAddress() },
    { label: say(playText).progress, href: PROGRESS_ADDRESS },
  ],
  parseLink,
  formatLink,
  details: (history) => ({ day: ownDayOf(history) ?? '' }),
  Play: PlayPage,
  loadPage: async (name) => (await import('./pages.ts')).loadPage(name),
  loadRoomViews: async () => (await import('./pages.ts')).loadRoomViews(),
  loadArchive: async () => (await import('./pages.ts')).loadArchive(),
};
