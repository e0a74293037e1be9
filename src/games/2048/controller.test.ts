import fc from 'fast-check';
import { expect, test } from 'vitest';
import { History } from '#core/history';
import { GameController } from './controller.ts';
import { parseBoard } from './formats/notation.ts';
import { game2048 } from './game.ts';
import { tileValue } from './rules/board.ts';
import { DIRECTIONS } from './rules/lines.ts';
import { checkOptions } from './rules/play.ts';

/** A game whose view is a plain array that obeys orders. */
function start(options, seed = '7') {
  const history = new History(game2048, checkOptions(options), seed);
  const cells = [];
  const put = ({ row, column }, value) => {
    cells[row * history.options.size.columns + column] = value;
  };
  const controller = new GameController(history, {
    reset: (board) => cells.splice(0, Infinity, ...board.items.map(tileValue)),
    moveTiles(orders) {
      for (const { source, second = source, destination, value } of orders) {
        put(source, 0);
        put(second, 0);
        put(destination, value);
      }
    },
    insertTile: put,
  });
  return { history, controller, cells };
}

test('a view that only obeys orders always shows the model', () => {
  const side = fc.integer({ min: 2, max: 8 });
  const commands = fc.array(fc.constantFrom(...DIRECTIONS, 'undo', 'redo'), { size: 'medium' });
  fc.assert(
    fc.property(side, side, fc.string(), commands, (rows, columns, seed, wanted) => {
      const { history, controller, cells } = start({ size: { rows, columns } }, seed);
      for (const command of wanted) {
        if (command === 'undo' || command === 'redo') controller[command]();
        else controller.queueMove(command);
      }
      expect(cells).toEqual(history.state.board.items.map(tileValue));
    }),
  );
});

test('moves queued by a completion wait their turn, and each hears if it changed anything', () => {
  const { controller } = start({ board: parseBoard('1200') });
  const log = [];
  controller.queueMove('up', (changed) => {
    controller.queueMove('down', (moved) => log.push(['down', moved]));
    log.push(['up', changed]);
  });
  expect(log).toEqual([
    ['up', false],
    ['down', true],
  ]);
});

test('a completion that throws does not jam the queue', () => {
  const { history, controller } = start({ board: parseBoard('1200') });
  const fail = () => {
    throw new Error('from a completion');
  };
  expect(() => controller.queueMove('up', fail)).toThrow('from a completion');
  controller.queueMove('down');
  expect(history.cursor).toBe(1);
});

test('the view catches up with moves that reached the model from elsewhere', () => {
  const { history, controller, cells } = start({ size: { rows: 8, columns: 8 } });
  history.play({ direction: 'left' });
  controller.refresh();
  expect(cells).toEqual(history.state.board.items.map(tileValue));
  history.play({ direction: 'down' });
  controller.queueMove('right');
  expect([history.cursor, cells]).toEqual([3, history.state.board.items.map(tileValue)]);
});
