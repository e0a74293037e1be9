import { playText } from '#locales/snakes-page';
import { announceRoll } from '#snakes/formats/log';
import type { PageSummary } from '#web/kit/plugin';
import { language, say } from '#web/kit/settings';
import { aspectOf, BoardView } from './board/board-view.tsx';
import { Token } from './board/token.tsx';
import { boardName } from './board-name.ts';
import type { SnakesArchive } from './contract.ts';
import { PlayerList } from './play/player-list.tsx';

export const archive: SnakesArchive = {
  describe: (summary) => ({
    title: kindName(summary),
    detail: say(playText).progress({
      players: Number(summary.details.players),
      rolls: summary.moves,
    }),
  }),
  kindName,
  Thumbnail: ({ summary: { details } }) => (
    <div class="snakes-thumbnail">
      <Token seat={Number(details.leader)} />
      {details.furthest}
    </div>
  ),
  aspect: aspectOf,
  ReplayBoard: ({ state, transition }) => <BoardView state={state} events={transition?.events} />,
  ReplayHeader: ({ state }) => <PlayerList state={state} />,
  tell: (transition) => announceRoll(transition, language.value),
  replayMoveMs: 2000,
};

function kindName({ details }: PageSummary): string {
  return boardName({ title: String(details.title), squares: Number(details.squares) });
}
