// Reads the board and the rules that a new room is asked to have, within a server's limits.
import { checkOptionNames } from '#core/input';
import { unpackText } from '#core/packed-text';
import { refuse } from '#locales/online';
import { checkSize, ROOM_LIMITS } from '#online/limits';
import type { ParsedMessage } from '#online/protocol';
import { parseLink } from '#snakes/formats/link';
import { RULE_NAMES } from '#snakes/rules/house-rules';
import type { GameOptions } from '#snakes/rules/play';
import { outcomesOf, phasesOf } from '#snakes/rules/roll-graph';

const LINK_KEYS = ['board', ...RULE_NAMES, 'players', 'names', 'computers', 'real-dice', 'seed'];

/** `computers` are their places in the order of play, and `bytes` is roughly the memory that the rules need. */
export async function readWanted(
  { options: keys, race, groupSize, quiz }: ParsedMessage<'create'>,
  link: URLSearchParams,
): Promise<{ options: GameOptions; computers: number[]; bytes: number }> {
  checkOptionNames(keys, LINK_KEYS);
  if (race) throw refuse('not-for-this-game', { option: 'race' });
  if (quiz && groupSize) throw refuse('not-for-this-game', { option: 'groupSize' });
  // A small link can unpack to megabytes, so the size is checked while it is unpacked.
  const packed = link.get('board') ?? '';
  if (packed.includes('.'))
    await unpackText(packed, (bytes) => checkSize(bytes, ROOM_LIMITS.boardBytes));
  const options = await parseLink(link);
  if (options.realDice) throw refuse('real-dice');
  // To find out whether a game can end, the rules work through every roll on every square.
  const cases = options.board.squares * phasesOf(options).length * outcomesOf(options).length;
  if (cases > ROOM_LIMITS.boardCases) throw refuse('board-too-costly');
  const places = options.players.flatMap(({ computer }, seat) => (computer ? seat + 1 : []));
  const computers = link.has('computers') ? places : [];
  if ((groupSize ?? quiz) && computers.length > 0) throw refuse('own-devices');
  return { options, computers, bytes: 16 * cases };
}
