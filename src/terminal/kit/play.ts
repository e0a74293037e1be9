import { isDeepStrictEqual } from 'node:util';
import { freshSeed } from '#core/chance';
import type { AnyHistory, History } from '#core/history';
import { loadRecord } from '#core/record';
import { screenText } from '#locales/terminal';
import type { Context } from './command.ts';
import { hasTerminal, runScreen } from './full-screen.ts';
import { writeGame } from './game-files.ts';
import { PlayScreen } from './play-screen.ts';
import { type Listed, type Saved, Store } from './saves/store.ts';
import { type Opening, Session } from './session.ts';
import type { GameView } from './view.ts';

type AnyOpening = Opening<unknown, unknown, unknown, unknown>;

export interface Wish<Options> {
  readonly options: Options;
  readonly seed: string | undefined;
  /** Which save may be resumed: any of this game, one with these options and seed, or none. */
  readonly resume: 'any' | 'same' | 'none';
}

/** `choices` are the flags that define a game, undefined where they were left out. */
export function resumption(
  wantsNew: boolean | undefined,
  choices: readonly unknown[],
): Wish<unknown>['resume'] {
  if (wantsNew) return 'none';
  return choices.some((choice) => choice !== undefined) ? 'same' : 'any';
}

/** Without a terminal nothing waits for a key, and --json is for programs. */
export function canPlayByKey({ json }: Context): boolean {
  return hasTerminal() && !json;
}

/**
 * What `play` does in every game. With a script it plays that from the start and prints the result.
 * By key it resumes the latest game that fits the wish, if that is unfinished.
 */
export async function playGame<Options, State, Move, Event>(
  view: GameView<Options, State, Move, Event>,
  wish: Wish<Options> & {
    readonly script: ((history: History<Options, State, Move, Event>) => void) | undefined;
    /** A file for the record. */
    readonly out: string | undefined;
  },
  context: Context,
): Promise<void> {
  const { script, out } = wish;
  const history = view.start(wish.options, wish.seed ?? freshSeed());
  if (!script && canPlayByKey(context)) {
    const played = await playByKey(
      view,
      context,
      (store, listed) => findResumable(view, wish, store, listed) ?? { history },
    );
    if (out) writeGame(out, view, played);
    return;
  }
  script?.(history);
  if (out) writeGame(out, view, history);
  if (out !== '-') printReport(view, history, context);
  if (!script && !context.json)
    context.note(screenText(context.language).noTerminal({ game: view.game.id }));
}

export function findResumable(
  { game }: GameView,
  wish: Wish<unknown>,
  store: Store,
  listed: readonly Listed[],
): AnyOpening | undefined {
  if (wish.resume === 'none') return undefined;
  const options = game.formatOptions(wish.options);
  const fits = ({ record }: Saved): boolean =>
    wish.resume === 'any' ||
    (isDeepStrictEqual(record.options, options) && record.seed === (wish.seed ?? record.seed));
  for (const { id, summary } of listed.filter((save) => save.game === game.id)) {
    const found = store.tryOpen(id, (saved) => {
      if (!fits(saved)) return undefined;
      return summary.over ? 'over' : { ...saved, history: loadRecord(game, saved.record) };
    });
    if (found) return found === 'over' ? undefined : found;
  }
  return undefined;
}

/** Gives the game that was on the screen last. */
export async function playByKey(
  view: GameView,
  context: Context,
  open: (store: Store, listed: readonly Listed[]) => AnyOpening,
): Promise<AnyHistory> {
  const { language } = context;
  const say = screenText(language);
  const warnings: string[] = [];
  const store = new Store((warning) => warnings.push(warning(language)));
  const listed = store.list();
  const opening = open(store, listed);
  const session = new Session(view, opening, { store, listed, language });
  session.notice = warnings.at(0) ?? (opening.bookmark ? say.resumed({ newKey: 'n' }) : '');
  for (const warning of warnings) context.note(warning);

  await runScreen((redraw) => new PlayScreen(session, redraw));
  if (session.failure) context.note(say.lost({ cause: session.failure }));
  else if (session.id) context.note(say.saved({ id: session.id, over: session.summary.over }));
  return session.history;
}

export function printReport(view: GameView, history: AnyHistory, context: Context): void {
  const report = view.report(history, context.language);
  context.result(report.data, () => report.lines());
}
