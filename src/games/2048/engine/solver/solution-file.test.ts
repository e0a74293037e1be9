import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseBoard, parseSize } from '#2048/formats/position';
import { InputError } from '#core/input-error';
import { finishNow } from '../long-work.ts';
import { ExactAdvisor } from './exact-advisor.ts';
import { formatSolution, parseSolution, solutionName } from './solution-file.ts';
import { solve } from './solve.ts';

const frozen = new Uint8Array(readFileSync(new URL('fixtures/solved-2x3.bin', import.meta.url)));
const places = fc.nat(frozen.length - 1);

describe('a stored solution', () => {
  it('is written as version 1 was, and reads back the same', () => {
    expect(formatSolution(finishNow(solve(parseSize('3x2'), 128)))).toEqual(frozen);
    expect(formatSolution(parseSolution(frozen))).toEqual(frozen);
    expect(solutionName(parseSize('3x2'))).toBe('solved-2x3.bin');
  });

  it('advises as solving afresh does, wherever its bytes lie', () => {
    const solution = parseSolution(Buffer.from([0, ...frozen]).subarray(1));
    expect(solution).toMatchObject({ states: 21_752, target: 128, shape: { rows: 2, columns: 3 } });
    const board = parseBoard('432100');
    const [stored, fresh] = [solution, undefined].map(
      (given) => new ExactAdvisor(given).advise(board).moves[0].value,
    );
    expect(stored).toBeCloseTo(fresh, 3);
  });

  it('is refused when torn, changed or something else', () => {
    const torn = places.map((length) => frozen.slice(0, length));
    const changed = fc
      .tuple(places, fc.integer({ min: 1, max: 255 }))
      .map(([at, bits]) => frozen.with(at, frozen[at] ^ bits));
    fc.assert(
      fc.property(fc.oneof(torn, changed, fc.uint8Array()), (bytes) => {
        expect(() => parseSolution(bytes)).toThrow(InputError);
      }),
    );
  });

  it('is refused by name when it is newer', () => {
    expect(() => parseSolution(frozen.with(4, 2))).toThrow(/version 2 of the solution format/);
  });
});
