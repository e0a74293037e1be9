import { formatBoard, legalMoves } from '#2048/index';
import { createRoom } from '#online/index';
import { circling, expectDrawn, press, shownState } from './support/game-2048.ts';
import { joinAs, test } from './support/rooms.ts';
import { expect } from './support/test.ts';

test("a racer's tiles follow their keys, and their moves in another tab", async ({
  device,
  server,
}) => {
  const race = { kind: 'timed', seconds: 600 } as const;
  const host = await createRoom(server, { game: '2048', race, watch: true });
  const { page } = await device({ reducedMotion: 'no-preference' });
  await joinAs(page, host.code, 'Ann');
  await host.start();
  await expect(page.getByRole('timer')).toHaveText(/^9:/);
  await press(page, circling(8));
  const first = await shownState(page);
  await expectDrawn(page, first);
  await expect.poll(() => host.view.players[0].board).toBe(formatBoard(first.board));

  const other = await page.context().newPage();
  await other.goto(page.url());
  await expectDrawn(other, first);
  await press(other, circling(8));
  const second = await shownState(other);
  expect(second.board).not.toEqual(first.board);
  await expectDrawn(page, second);
  const [direction] = legalMoves(second.board);
  await press(other, [direction]);
  await expect(page.getByRole('status')).toHaveText(RegExp(`^${direction}`, 'i'));
  const third = await shownState(other);
  await expect(page.getByRole('status')).toHaveText(await other.getByRole('status').innerText());
  await expectDrawn(page, third);
  await press(page, circling(4));
  await expectDrawn(page, await shownState(page));
  host.close();
});
