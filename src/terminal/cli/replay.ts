import { decodeGames } from '#core/decode';
import { type Loaded, loadGames } from '#core/game-file';
import { refuse, replayText } from '#locales/terminal';
import { markChosenLuck } from '#play/playable';
import { colors } from '#terminal/kit/colors';
import type { Context } from '#terminal/kit/command';
import { runScreen } from '#terminal/kit/full-screen';
import { readGameInput, writeGame } from '#terminal/kit/game-files';
import { canPlayByKey, printReport } from '#terminal/kit/play';
import { ReplayScreen } from '#terminal/kit/replay-screen';
import type { GameView } from '#terminal/kit/view';
import { loadViews } from './games.ts';

export async function replay(
  { operand, game: wanted, out }: { operand: string; game?: number; out?: string },
  context: Context,
): Promise<void> {
  const views = await loadViews();
  const games = await readGameInput(operand, (bytes) =>
    loadGames(views, decodeGames(views, bytes)),
  );
  for (const { reader, history } of games) markChosenLuck(reader, history);
  if (wanted === undefined && games.length !== 1) {
    if (out) throw refuse('which-game', { count: games.length });
    return printAll(games, context);
  }
  const chosen = games.at((wanted ?? 1) - 1);
  if (!chosen) throw refuse('no-such-game', { wanted: wanted ?? 1, count: games.length });

  const { reader: view, history } = chosen;
  if (out) writeGame(out, view, history);
  if (out !== '-') printReport(view, history, context);
  if (!out && canPlayByKey(context)) {
    await runScreen((redraw) => new ReplayScreen(view, history, context.language, redraw));
  }
}

function printAll(games: readonly Loaded<GameView>[], context: Context): void {
  const { language } = context;
  const reports = games.map(({ reader, history }) => reader.report(history, language));
  context.result(
    reports.map(({ data }) => data),
    () =>
      reports.flatMap((report, index) => [
        colors.bold(
          replayText(language).game({
            number: index + 1,
            title: games[index].reader.title(language),
          }),
        ),
        ...report.lines(),
        '',
      ]),
  );
}
