// What the command `play` does for every game: start or resume it, run the screen, and report.
import type { AnyHistory, History } from '#core/history';
import { loadRecord } from '#core/record';
import { screenText } from '#locales/terminal';
import { startGame } from '#play/playable';
import { type GameRequest, type SavedGame, savesToResume, startRequested } from '#play/saved-games';
import type { Context } from './command.ts';
import { hasTerminal, runScreen } from './full-screen.ts';
import { writeGame } from './game-files.ts';
import { type Opening, SavingHost } from './host.ts';
import { PlayScreen } from './play-screen.ts';
import { Store } from './saves/store.ts';
import type { GameView } from './view.ts';

/** `choices` are the flags that define a game, undefined where they were left out. */
export function resumption(
  wantsNew: boolean | undefined,
  choices: readonly unknown[],
): GameRequest['resume'] {
  if (wantsNew) return 'none';
  return choices.some((choice) => choice !== undefined) ? 'same' : 'any';
}

/** Without a terminal nothing waits for a key, and --json is for programs. */
export function canPlayByKey({ json }: Context): boolean {
  return hasTerminal() && !json;
}

/**
 * What `play` does in every game. With a script it plays that from the start and prints the result.
 * By key it resumes the latest unfinished game that fits the request.
 */
export async function playGame<Options, State, Move, Event>(
  view: GameView<Options, State, Move, Event>,
  request: GameRequest<Options> & {
    readonly script: ((history: History<Options, State, Move, Event>) => void) | undefined;
    /** A file for the record. */
    readonly out: string | undefined;
  },
  context: Context,
): Promise<void> {
  const { script, out } = request;
  if (!script && canPlayByKey(context)) {
    const played = await playByKey(view, context, (store, saved) =>
      openRequested(view, request, store, saved),
    );
    if (out) writeGame(out, view, played);
    return;
  }
  const history = startGame(view, request.options, request.seed);
  script?.(history);
  if (out) writeGame(out, view, history);
  if (out !== '-') printReport(view, history, context);
  if (!script && !context.json)
    context.note(screenText(context.language).noTerminal({ game: view.game.id }));
}

export function openRequested(
  view: GameView,
  request: GameRequest,
  store: Store,
  saved: readonly SavedGame[],
): Opening {
  for (const { id } of savesToResume(view, request, saved)) {
    const opening = store.tryOpen(id, ({ record, bookmark }) => ({
      history: loadRecord(view.game, record),
      bookmark,
    }));
    if (opening) return opening;
  }
  return { history: startRequested(view, request, saved) };
}

/** Gives the game that was on the screen last. */
export async function playByKey(
  view: GameView,
  context: Context,
  open: (store: Store, saved: readonly SavedGame[]) => Opening,
): Promise<AnyHistory> {
  const { language } = context;
  const say = screenText(language);
  const warnings: string[] = [];
  const store = new Store((warning) => warnings.push(warning(language)));
  const saved = store.withSummaries(store.list(), [view]);
  const opening = open(store, saved);
  const host = new SavingHost(view, opening, { store, saved, language });
  const isResumed = opening.bookmark && !host.session.summary.over;
  host.notify(warnings.at(0) ?? (isResumed ? say.resumed({ newKey: 'n' }) : ''));
  for (const warning of warnings) context.note(warning);

  await runScreen((redraw) => new PlayScreen(host, redraw));
  if (host.failure) context.note(say.lost({ cause: host.failure }));
  else if (host.id) context.note(say.saved({ id: host.id, over: host.session.summary.over }));
  return host.session.history;
}

export function printReport(view: GameView, history: AnyHistory, context: Context): void {
  const report = view.report(history, context.language);
  context.result(report.data, () => report.lines());
}
