import { phrase } from '#i18n/text';
import { playText } from '#locales/snakes-page';
import { COLOUR } from '#snakes/drawing/palette';
import { formatLink, isSetUpFrom, parseLink } from '#snakes/formats/link';
import { playableSnakes } from '#snakes/game';
import { classic, mini } from '#snakes/rules/board';
import { formatAddress } from '#web/kit/address';
import { say } from '#web/kit/settings';
import { Drawing } from './board/drawing.tsx';
import { boardName } from './board/words.tsx';
import type { SnakesPlugin } from './contract.ts';
import { Play } from './play.tsx';

/** The middle of the classic board, where it is busiest. */
const COVER_BOX = { x: 130, y: 60, width: 740, height: 740 };

export const plugin: SnakesPlugin = {
  ...playableSnakes,
  title: phrase(playText, 'title'),
  tagline: phrase(playText, 'tagline'),
  Cover: () => <Drawing board={classic} palette={COLOUR} box={COVER_BOX} />,
  shortcuts: () => [
    { label: boardName(mini), href: formatAddress('snakes', { board: 'mini' }) },
    { label: say(playText).workshop, href: formatAddress('snakes/workshop') },
  ],
  parseLink,
  formatLink,
  isSetUpFrom,
  details: ({ state: { course, squares } }) => ({
    title: course.board.title,
    squares: course.board.squares,
    players: squares.length,
    leader: squares.indexOf(Math.max(...squares)),
    furthest: Math.max(...squares),
  }),
  Play,
  async loadPage(name) {
    if (name === 'workshop') return import('./workshop/page.tsx');
    if (name === 'quiz') return import('./quiz/make-page.tsx');
    return name === 'report' ? import('./quiz/report-page.tsx') : undefined;
  },
  loadRoomViews: async () => (await import('./room/views.tsx')).views,
  loadArchive: async () => (await import('./archive.tsx')).archive,
};
