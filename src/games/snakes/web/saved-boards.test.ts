import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { InputError } from '#core/input-error';
import { formatSavedBoard, parseSavedBoard } from './saved-boards.ts';

// Notices need a page.
vi.mock('#web/kit/notices', () => ({}));

const frozen = readFileSync(new URL('fixtures/kept-board-v1.json', import.meta.url), 'utf8').trim();

describe('a saved board', () => {
  it('of version 1 is read, and written the same', () => {
    const kept = parseSavedBoard(frozen);
    expect(kept).toMatchObject({
      changed: Date.UTC(2026, 0, 1),
      course: {
        board: { title: 'Fruit', squares: 12, columns: 4, labels: new Map([[5, 'Name a fruit']]) },
        rules: { overshoot: 'bounce' },
      },
    });
    expect(formatSavedBoard(kept)).toBe(frozen);
  });

  it('of a newer version is refused by name', () => {
    expect(() => parseSavedBoard('{"version":2}')).toThrow('version 2 of the kept board format');
  });

  it('is read or refused, however it is damaged', () => {
    const isSound = (text) => {
      try {
        return parseSavedBoard(text).course.board.squares >= 4;
      } catch (error) {
        return error instanceof InputError;
      }
    };
    fc.assert(
      fc.property(
        fc.nat(frozen.length),
        fc.nat(8),
        fc.oneof(fc.string(), fc.json()),
        (at, cut, put) => {
          expect(isSound(frozen.slice(0, at) + put + frozen.slice(at + cut))).toBe(true);
        },
      ),
    );
  });
});
