import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { game2048 } from '#2048/game';
import { checkOptions } from '#2048/rules/play';
import { legalMoves } from '#2048/rules/slide';
import { anyGame } from '#2048/testing/boards';
import { History } from '#core/history';
import { toRecord } from '#core/record';
import { formatRecords } from '#core/record-file';
import { readOrRefuse } from '#core/testing/fuzz';
import { readGames } from './game-file.ts';
import { formatBoard, parseBoard } from './notation.ts';
import { encodeReplay, formatReplay, parseReplay } from './verse.ts';

const ending = ({ state }) => [formatBoard(state.board), state.score, state.moves];

/** Worked out from the bit table: 2s at a1 and b1; left, a 4 at c2; down, a 2 at a1. */
const CURRENT = '2x3-1_¾ú0¾úg01CA01';
const OLD = 'replay_ $É';

const DIGITS = [48, 97, 65, 0xc0, 0xa4, 0xbe].flatMap((first, run) =>
  Array.from({ length: [10, 26, 26, 64, 1, 1][run] }, (_, at) => String.fromCharCode(first + at)),
);

/** The record with other bits 10 to 20. */
function retimed(record, bits) {
  return DIGITS[bits >> 4] + DIGITS[(bits % 16) * 8 + (DIGITS.indexOf(record[1]) % 8)] + record[2];
}

describe('the current format', () => {
  it('reads rows, columns, tiles and directions from their bits', () => {
    const history = parseReplay(CURRENT);
    expect(ending(history)).toEqual(['100202', 4, 2]);
    expect([...history.marks]).toEqual(['imported']);
  });

  it.each([
    [0, 0, 0],
    [0, 255, 255],
    [1, 1, 259],
    [2, 10, 1144],
    [3, 255, 16_336],
    [4, 0, 16_384],
    [5, 255, 261_376],
    [6, 2, 272_878],
    [7, 254, 4_174_318],
    [7, 255, undefined],
  ])('reads band %i and count %i as %s ms', (band, count, time) => {
    expect(parseReplay(`2x3-1_¾ú0¾úg${retimed('01C', count * 8 + band)}`).times).toEqual([time]);
  });

  it('is written as it was read, character for character, after a stay in a record', () => {
    const timeBits = fc.array(fc.nat(2047), { minLength: 62 });
    fc.assert(
      fc.property(anyGame, timeBits, fc.boolean(), (game, bits, isSwapped) => {
        const [head, body] = formatReplay(game).split('_');
        const [first, second, ...moves] = body.match(/.../g);
        const records = [...(isSwapped ? [second, first] : [first, second]), ...moves];
        const text = `${head}_${records.map((each, at) => retimed(each, bits[at])).join('')}`;
        const [stored] = readGames(formatRecords([toRecord(parseReplay(text))]));
        expect(formatReplay(stored)).toBe(text);
      }),
      { numRuns: 40 },
    );
  });

  it('takes the nearest time that it can hold, and unknown for none or one too long', () => {
    const game = new History(game2048, checkOptions(), '2048verse:00000g');
    for (const time of [257, 1023, 5030, undefined, 5_000_000]) {
      game.play({ direction: legalMoves(game.state.board)[0] }, { time });
    }
    const read = parseReplay(formatReplay(game));
    expect(read.times).toEqual([256, 1021, 5008, undefined, undefined]);
    expect(ending(read)).toEqual(ending(game));
  });

  it.each([
    ['Latin-1', Buffer.from(CURRENT, 'latin1')],
    ['UTF-8 with a mark and line ends', Buffer.from(`\ufeff\r\n${CURRENT}\r\n`)],
    ['UTF-16', Buffer.from(`\ufeff${CURRENT}`, 'utf16le')],
    ['UTF-16BE without a mark', Buffer.from(CURRENT, 'utf16le').swap16()],
    ['decomposed accents', CURRENT.normalize('NFD')],
    ['wrapped lines', CURRENT.replace('g', 'g\n')],
  ])('reads %s', (_, file) => {
    expect(readGames(file).map(ending)).toEqual([['100202', 4, 2]]);
  });

  it('reads back what it writes', () => {
    fc.assert(
      fc.property(anyGame, (history) => {
        const [read] = readGames(encodeReplay(history));
        expect(read.moves).toEqual(history.moves);
        expect(ending(read)).toEqual(ending(history));
      }),
    );
  });

  it("won't write a game from a set-up position", () => {
    const history = new History(game2048, checkOptions({ board: parseBoard('3100') }), 'a');
    expect(() => formatReplay(history)).toThrow('set-up position');
  });
});

describe('the old format', () => {
  it.each([OLD, 'replay: $É\r\n  \r\n', 'replay $É', 'replay_4x4 $É'])('reads %j', (text) => {
    expect(ending(parseReplay(text))).toEqual(['2000000000000001', 4, 1]);
  });

  it('keeps a space at the end, which is a move', () => {
    expect(ending(parseReplay('replay_2x2%$ \n'))).toEqual(['1200', 4, 1]);
  });

  it('reads the one character where Windows-1252 and Latin-1 differ', () => {
    const [history] = readGames(Buffer.from('replay_ $\x83', 'latin1'));
    expect(formatBoard(history.state.board)).toBe('2000000000020000');
  });
});

describe('a broken replay', () => {
  it.each([
    [`${CURRENT}0`, 'Move 3: The replay breaks off'],
    [`${CURRENT}0!0`, 'Move 3: "!" is not a character'],
    ['2x3-1_00000g000', 'Move 1: Sliding up moves no tile'],
    ['2x3-1_00000g002', 'Move 1: The new tile is in row 1, column 1'],
    ['2x3-1_00000g07i', 'Move 1: The new tile is in row 8'],
    ['2x3-1_00000g01a', 'Move 1: A new tile is a 2 or a 4, not 8'],
    ['2x3-1_000000', "doesn't begin with two tiles"],
    ['2x3-1_000', "doesn't begin with two tiles"],
    ['9x9-1_00000g', "can't be 9x9"],
    ['4x4-2_00000g', 'version 2 of the 2048verse format'],
    [`4x4-1_${'000'.repeat(1_000_003)}`, 'more than 1000000 moves'],
    [`4x4-1_${'0 '.repeat(2_000_000)}`, 'longer than 4000000 characters'],
    ['hello', 'neither'],
  ])('is refused with its cause, case %#', (text, cause) => {
    expect(() => readGames(text)).toThrow(cause);
  });

  it('gives a game that reads back, or an InputError', () => {
    const damaged = fc
      .tuple(anyGame, fc.nat(), fc.nat(4), fc.uint8Array({ maxLength: 4 }))
      .map(([history, place, lost, noise]) => {
        const bytes = [...encodeReplay(history)];
        return Uint8Array.from(bytes.toSpliced(place % bytes.length, lost, ...noise));
      });
    const old = fc
      .string({ unit: fc.constantFrom(...' $%!dDÉƒ_:4x\n€'.split('')) })
      .map((body) => `replay${body}`);
    fc.assert(
      fc.property(fc.oneof(damaged, old, fc.uint8Array()), (file) => {
        const history = readOrRefuse(() => readGames(file)[0]);
        if (!history) return;
        expect(ending(parseReplay(formatReplay(history)))).toEqual(ending(history));
      }),
    );
  });
});

describe('our own records', () => {
  const record = toRecord(fc.sample(anyGame, 1)[0]);
  const other = { ...record, game: 'snakes' };

  it('are picked out of a collection', () => {
    expect(readGames(formatRecords([other, record, record])).map(toRecord)).toEqual([
      record,
      record,
    ]);
    expect(() => readGames(formatRecords([other, other]))).toThrow('no game of 2048');
    expect(() => readGames(formatRecords([other]))).toThrow('"snakes"');
  });
});
