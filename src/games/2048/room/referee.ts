// The server's side of a race. Each player has a table of their own, and all start from one seed.
import { parseLink } from '#2048/formats/notation';
import { game2048 } from '#2048/game';
import { type GameState, OPTION_NAMES } from '#2048/rules/play';
import { checkOptionNames, quote } from '#core/input';
import { refuse } from '#locales/online';
import { noteState, type Referee, stateAt } from '#online/games';
import { DAY, GRACE_PERIOD, ROOM_LIMITS } from '#online/limits';
import { placesIn } from '#online/places';
import { checkSoloTable, hasSeat } from '#online/seating';
import {
  type Change,
  personOf,
  type Race,
  type RoomState,
  type Round,
  type Table,
} from '#online/state';
import { skipTime, statusOf } from './status.ts';

export const referee2048: Referee = {
  game: game2048,

  async setUp({ options: keys, race = { kind: 'tile' }, groupSize }, link) {
    checkOptionNames(keys, [...OPTION_NAMES, 'seed']);
    if (groupSize) throw refuse('not-for-this-game', { option: 'groupSize' });
    const options = parseLink(link);
    if (race.kind === 'tile' && game2048.start(options, '').won) throw refuse('tile-made');
    const seats = ROOM_LIMITS.players;
    return {
      setup: { options: game2048.formatOptions(options), seats, opening: { score: 0 }, race },
    };
  },

  roundRules: ({ race }) => ({
    solo: true,
    duration: durationOf(race),
    endsAtFirstWin: true,
    staysOpen: race?.kind === 'open',
  }),

  deal(room, round, players) {
    const status = statusOf(room.setup, startOf(room, round));
    return players.map(({ id }) => ({ kind: 'dealt', players: [id], moves: [], status }));
  },

  startOf,

  play({ room, device, now }, round, table, { words, after = table.moves.length }) {
    if (table !== checkSoloTable(room, device, now, GRACE_PERIOD)) throw refuse('not-playing');
    const stored = table.moves
      .slice(after, after + words.length)
      .map((move) => game2048.parseMove(move));
    // Another tab has played something else.
    if (stored.some(({ direction }, index) => direction !== words[index]))
      throw refuse('game-moved-on');
    let state = stateAt<GameState>(referee2048, room, round, table);
    let { status } = table;
    const moves: string[] = [];
    for (const word of words.slice(stored.length)) {
      const request = game2048.requests(state).get(word);
      if (!request) throw refuse('not-a-move', { move: quote(word) });
      const played = game2048.play(state, request);
      if (!played) continue;
      state = played.state;
      status = statusOf(room.setup, state);
      moves.push(game2048.formatMove(played.move));
      if (status.over) break;
    }
    if (moves.length === 0) return [];
    noteState(table, status, state);
    return [{ kind: 'moved', table: round.tables.indexOf(table), moves, status }];
  },

  skipTime,
  skip: retire,
  goOn: (room, round, table) =>
    hasSeat(personOf(room, table.players[0])) ? [] : retire(room, round, table),

  /** Equal best scores are a draw. */
  winners(round) {
    const leaders = placesIn(round).filter(({ rank }) => rank === 1);
    return leaders.length === 1 ? [...leaders[0].table.players] : [];
  },
};

function durationOf(race: Race | undefined): number | undefined {
  if (race?.kind === 'timed') return race.seconds * 1000;
  return race?.kind === 'open' ? race.days * DAY : undefined;
}

function startOf({ setup }: RoomState, { id }: Pick<Round, 'id'>): GameState {
  return game2048.start(game2048.parseOptions(setup.options), id);
}

/** Ends a racer's game where it stands. */
function retire(_: RoomState, round: Round, table: Table): Change[] {
  const status = { ...table.status, over: true };
  return [{ kind: 'moved', table: round.tables.indexOf(table), moves: [], status }];
}
