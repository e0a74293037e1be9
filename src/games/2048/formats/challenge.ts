// A challenge: a game's start and its directions, packed for a link. It holds no tiles and no score,
// so whoever opens it plays it through by the rules and sees only what really follows.
import * as v from 'valibot';
import { game2048, type History2048 } from '#2048/game';
import type { GameOptions, GameState } from '#2048/rules/play';
import { checkShape, checkVersion, LIMITS, printable } from '#core/input';
import { packText, unpackText } from '#core/packed-text';
import { refuse } from '#locales/challenge';
import { formatMove, parseDirections } from './notation.ts';

const CHALLENGE_VERSION = 1;
/** A person's game of this length would not fit in a link. */
const MOST_MOVES = 50_000;

const identity = v.optional(v.pipe(v.string(), v.maxLength(LIMITS.idLength)));

const challengeSchema = v.object({
  version: v.literal(CHALLENGE_VERSION),
  name: v.pipe(v.string(), v.maxLength(LIMITS.nameLength)),
  options: v.unknown(),
  seed: v.string(),
  moves: v.string(),
  helped: v.boolean(),
  game: identity,
  answers: identity,
});

export interface Challenge {
  /** Empty where the sender gave none. */
  readonly name: string;
  readonly options: GameOptions;
  readonly seed: string;
  /** The sender used undo or hints, was practising, or had tried this start before. */
  readonly helped: boolean;
  /** The identity of the sender's game. */
  readonly game?: string;
  /** In a link back: the identity of the game that it answers. */
  readonly answers?: string;
  /** The score at the start, and after each move. */
  readonly scores: readonly number[];
  readonly end: GameState;
}

/** Packs the game up to its cursor. An imported game is refused: its tiles may not follow its seed. */
export async function formatChallenge(
  history: History2048,
  name: string,
  { hadEarlierTry = false, answers }: { hadEarlierTry?: boolean; answers?: string } = {},
): Promise<string> {
  const { options, seed, moves, cursor, marks } = history;
  if (marks.has('imported')) throw refuse('not-your-game');
  if (cursor === 0) throw refuse('no-moves');
  checkLength(cursor);
  const challenge: v.InferInput<typeof challengeSchema> = {
    version: CHALLENGE_VERSION,
    name,
    options: game2048.formatOptions(options),
    seed,
    moves: moves
      .slice(0, cursor)
      .map(({ direction }) => formatMove({ direction }))
      .join(''),
    helped: marks.size > 0 || hadEarlierTry,
    game: history.identity?.id,
    answers,
  };
  return packText(JSON.stringify(challenge));
}

export async function parseChallenge(packed: string): Promise<Challenge> {
  const data = parseJson(await unpackText(packed));
  const { version } = checkShape(v.object({ version: v.number() }), data);
  checkVersion('link', version, CHALLENGE_VERSION);
  const { name, seed, moves, helped, game, answers, ...rest } = checkShape(challengeSchema, data);
  checkLength(moves.length);
  const options = game2048.parseOptions(rest.options);
  let end = game2048.start(options, seed);
  const scores = [end.score];
  for (const direction of parseDirections(moves)) {
    const played = game2048.play(end, { direction });
    if (!played) throw refuse('damaged-challenge');
    end = played.state;
    scores.push(end.score);
  }
  return { name: printable(name).trim(), options, seed, helped, game, answers, scores, end };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw refuse('damaged-challenge');
  }
}

function checkLength(moves: number): void {
  if (moves > MOST_MOVES) throw refuse('long-challenge', { most: MOST_MOVES });
}
