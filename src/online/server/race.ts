// A race: each player has a table of their own, and all start from one seed.
import { parseLink } from '#2048/formats/link';
import { game2048 } from '#2048/game';
import { OPTION_NAMES } from '#2048/rules/options';
import type { GameState } from '#2048/rules/play';
import { checkOptionNames } from '#core/arguments';
import { quote } from '#core/text';
import { refuse } from '#locales/online';
import { raceStatus } from '../games.ts';
import { GRACE, ROOM_LIMITS } from '../limits.ts';
import { checkRacing } from '../rights.ts';
import type { Change, RoomState, Round, Table } from '../state.ts';
import { positionOf, type Referee } from './referee.ts';

export const raceReferee: Referee = {
  async setUp({ options: keys, race = { kind: 'tile' }, groupSize, language }, link) {
    checkOptionNames(keys, [...OPTION_NAMES, 'seed']);
    if (groupSize) throw refuse('not-for-this-game', { option: 'groupSize' });
    const options = parseLink(link);
    if (race.kind === 'tile' && game2048.start(options, '').won) throw refuse('tile-made');
    return {
      setup: {
        game: '2048',
        options: game2048.formatOptions(options),
        seats: ROOM_LIMITS.players,
        opening: { score: 0 },
        language,
        race,
      },
      key: {},
      computers: [],
    };
  },

  deal(room, round, players) {
    const status = raceStatus(room.setup, opening(room, round));
    return players.map(({ id }) => ({ kind: 'dealt', players: [id], moves: [], status }));
  },

  play({ room, device, now }, round, table, { words }) {
    if (table !== checkRacing(room, device, now, GRACE)) throw refuse('not-playing');
    let state = positionOf(game2048, table, () => opening(room, round));
    let { status } = table;
    const moves: string[] = [];
    for (const word of words) {
      const request = game2048.requests(state).get(word);
      if (!request) throw refuse('not-a-move', { move: quote(word) });
      const played = game2048.play(state, request);
      if (!played) continue;
      state = played.state;
      status = raceStatus(room.setup, state);
      moves.push(game2048.formatMove(played.move));
      if (status.over) break;
    }
    if (moves.length === 0) return [];
    return [{ kind: 'moved', table: round.tables.indexOf(table), moves, status }];
  },

  skip: retire,
  drop: retire,
};

function opening({ setup }: RoomState, { id }: Pick<Round, 'id'>): GameState {
  return game2048.start(game2048.parseOptions(setup.options), id);
}

function retire(_: RoomState, round: Round, table: Table): Change[] {
  const status = { ...table.status, over: true };
  return [{ kind: 'moved', table: round.tables.indexOf(table), moves: [], status }];
}
