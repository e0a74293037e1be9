// A seat in a room, as programs and pages use it: its view, its actions, and its tables' histories.
import { type AnyHistory, History } from '#core/history';
import { checkShape, checkText } from '#core/input';
import { InputError } from '#core/input-error';
import { refuse } from '#locales/online';
import type { ConnectionState } from './connection.ts';
import type { RoomGame } from './games.ts';
import { type Unsent, unsentSchema } from './protocol.ts';
import { markedAnswer, viewQuiz, viewQuizRound } from './quiz-view.ts';
import { type RoomRecord, recordOf } from './records.ts';
import type { Replica } from './replica.ts';
import { type MarkBook, markBookOf, type Report, reportOf } from './report.ts';
import { checkSoloTable, isLed, tableOf } from './seating.ts';
import { SoloGame } from './solo-game.ts';
import { personOf, phaseOf, type Round, roundsOf, type Table, type Verdict } from './state.ts';
import {
  type MarkedAnswer,
  type ResultView,
  type RoomView,
  resultsOf,
  type Viewer,
  viewOf,
} from './view.ts';

export interface PlayOptions {
  /** `view.moves` when the player chose the move. If it has changed since, the move is refused. */
  readonly after?: number;
  /** With `reveal`: the text of the choice, or what was typed. The server marks it if there is a key. */
  readonly said?: string;
}

/**
 * One seat in a room, from `createRoom` or `joinRoom`. Each action waits through a lost connection,
 * resolves once it is stored and `view` shows it, and rejects with an InputError if it isn't allowed.
 */
export class Room {
  readonly code: string;
  /** A secret. Keep it to come back with `joinRoom(url, code, { seat })`. */
  readonly seat: string;
  readonly #replica: Replica;
  readonly #game: RoomGame;
  readonly #listeners = new Set<(view: RoomView) => void>();
  /** The histories of shared tables that have been asked for, by round and place in it. */
  readonly #histories = new Map<string, { names: string; history: AnyHistory }>();
  /** This device's games at solo tables, by the id of the round. */
  readonly #soloGames = new Map<string, SoloGame>();
  #view: RoomView | undefined;
  /** When the view changes with no word from the server, as a pupil's pause ends. */
  #viewChangesAt = Infinity;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(replica: Replica, game: RoomGame) {
    this.code = replica.room.code;
    this.seat = replica.seat;
    this.#replica = replica;
    this.#game = game;
    replica.onChange = () => this.#changed();
  }

  /** Plain JSON, and a new object after each change. */
  get view(): RoomView {
    if (this.#view && this.now() < this.#viewChangesAt) return this.#view;
    if (this.#replica.room.setup.quiz) return this.#viewQuiz();
    const own = this.#soloGames.get(this.#replica.room.round?.id ?? '');
    const ahead = { predicted: own?.predicted, lateMoves: own?.lateMoves };
    this.#view = viewOf({ ...this.#viewer, ...ahead }, this.#game.viewRound);
    return this.#view;
  }

  get connection(): ConnectionState {
    return this.#replica.connection.state;
  }

  /** Why the connection is `waiting` or `closed`, as a sentence for the player. */
  get problem(): InputError | undefined {
    return this.#replica.connection.problem;
  }

  /** The moves and answers that the server may not have yet. Store them to `resume` after a restart. */
  get unsent(): Unsent[] {
    const queued = [...this.#replica.waiting].flatMap(({ action, id }) =>
      action.kind === 'play' ? { action, id } : [],
    );
    return [...queued, ...[...this.#soloGames.values()].flatMap(({ unsent }) => unsent ?? [])];
  }

  /** The server's time in milliseconds, which the times in `view` go by. */
  now(): number {
    return this.#replica.now();
  }

  /** Calls the listener whenever the view or the connection changes. Gives a function that stops it. */
  subscribe(listener: (view: RoomView) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Begins the game, or a rematch. A race may begin after a countdown of some seconds. */
  start({ countdown }: { countdown?: number } = {}): Promise<void> {
    return this.#replica.act({ kind: 'start', countdown });
  }

  /**
   * `roll`; at a question `reveal`, and then `next` to go on with its mark, or `right` or `wrong` to
   * judge it; in a race `left`, `up`, `right` or `down`.
   * A slide shows in `view` and `history()` at once, and the next need not wait for it.
   */
  async play(move: string, { after, said }: PlayOptions = {}): Promise<void> {
    checkText('move', 'roll', move);
    const replica = this.#replica;
    if (!this.#game.predict) return this.#playInTurn({ words: [move], after, said });
    // The round may have begun a moment ago.
    if (phaseOf(replica.room) !== 'playing') await replica.sync();
    if (this.connection === 'closed') throw this.problem;
    checkSoloTable(replica.room, replica.device, this.now(), 0);
    const own = this.#soloGameIn(replica.room.round);
    if (own?.predicted?.over) throw refuse('your-game-over');
    const stored = own?.play(move);
    this.#changed();
    return stored;
  }

  /**
   * Answers `view.question` in a quiz, with a choice's text or typed text. An empty answer is wrong.
   * Unless the mark is `wrong`, `play('roll')` comes next.
   */
  async answer(said: string, { after }: Pick<PlayOptions, 'after'> = {}): Promise<MarkedAnswer> {
    checkText('said', '56', said);
    const replica = this.#replica;
    if (!replica.room.setup.quiz) throw refuse('not-a-quiz');
    // The round may have begun a moment ago.
    if (phaseOf(replica.room) !== 'playing') await replica.sync();
    const [id, place] = [replica.room.round?.id, after ?? this.view.moves];
    await this.#playInTurn({ words: ['answer'], after: place, said });
    const sheet = roundsOf(replica.room).find((round) => round.id === id)?.sheets[replica.device];
    if (!sheet) throw refuse('game-moved-on');
    return markedAnswer(replica.room, sheet.answers[place]);
  }

  /** For the host of a quiz: stops the clock and the questions or, with `false`, lets them go on. */
  pause(paused = true): Promise<void> {
    return this.#replica.act({ kind: 'pause', paused });
  }

  /** For the host of a quiz. */
  addTime(minutes: number): Promise<void> {
    return this.#replica.act({ kind: 'extend', minutes });
  }

  /** For the host of a quiz: deals the pupils evenly into so many teams, or none. With `chosen` they may then change. */
  setTeams(count: number, { chosen }: { chosen?: boolean } = {}): Promise<void> {
    return this.#replica.act({ kind: 'teams', count, chosen });
  }

  /** Where teams are chosen. With an `id`, the host may move anyone. */
  joinTeam(team: number, id = this.#replica.device): Promise<void> {
    return this.#replica.act({ kind: 'team', person: id, team });
  }

  /** For the host of a quiz: every answer of the latest round, or of the one with that number. */
  async report(round?: number): Promise<Report> {
    const replica = this.#replica;
    if (!replica.room.setup.quiz) throw refuse('not-a-quiz');
    if (replica.device !== replica.room.host) throw refuse('host-only');
    await replica.sync();
    const book = this.markBooks().at(round ? round - 1 : -1);
    if (!book) throw refuse('not-started');
    return reportOf(book);
  }

  /** What the reports are made from, for the host of a quiz: one for each round, as plain JSON. */
  markBooks(): MarkBook[] {
    const { room } = this.#replica;
    return room.questions ? roundsOf(room).map((round) => markBookOf(room, round)) : [];
  }

  /** For the host of a quiz: counts one of a report's answers as right or wrong, for everyone who gave it. */
  settle({ round, question, said }: Omit<Verdict, 'mark'>, mark: Verdict['mark']): Promise<void> {
    return this.#replica.act({ kind: 'settle', round, question, said, mark });
  }

  /** Says right or wrong in a group that you are not in, as the host may. */
  judge(group: number, verdict: 'right' | 'wrong', { after }: PlayOptions = {}): Promise<void> {
    return this.#playInTurn({ words: [verdict], group, after });
  }

  /** Sends what an earlier visit's `unsent` held. What the server has already is not done twice. */
  async resume(unsent: readonly Unsent[]): Promise<void> {
    const rounds = roundsOf(this.#replica.room);
    const sent = checkShape(unsentSchema, unsent).map(async ({ action, id }) => {
      const isWaiting = [...this.#replica.waiting].some((each) => each.id?.join() === id?.join());
      if (id) return isWaiting ? undefined : this.#replica.act(action, id);
      const own = this.#soloGameIn(rounds.find((round) => round.id === action.round));
      if (!own) throw refuse('restored');
      return own.resume(action);
    });
    this.#changed();
    await Promise.all(sent);
  }

  /** Adds a player who shares this device. */
  addPlayer(name: string): Promise<void> {
    return this.#replica.act({ kind: 'add', name });
  }

  addComputer(): Promise<void> {
    return this.#replica.act({ kind: 'add', computer: true });
  }

  /** For a watcher: takes a free seat. A name is needed if none was given before. */
  sit(name?: string): Promise<void> {
    return this.#replica.act({ kind: 'sit', name });
  }

  /** Corrects your name or, with an `id`, that of a player whom you added. The host may rename anyone. */
  rename(name: string, id = this.#replica.device): Promise<void> {
    return this.#replica.act({ kind: 'rename', person: id, name });
  }

  /**
   * Passes this turn of the player with that `id`, and their later ones too if they are away or were
   * skipped last time. In a race, it ends their game.
   */
  skip(id: number): Promise<void> {
    return this.#replica.act({ kind: 'skip', person: id });
  }

  /** Stops your turns from passing by themselves. Connecting again does that too. */
  comeBack(): Promise<void> {
    return this.#replica.sync(true);
  }

  /** The host may remove anyone, which erases their name. Others may remove those whom they added. */
  remove(id: number): Promise<void> {
    return this.#replica.act({ kind: 'remove', person: id });
  }

  /** For the host: lets the device of someone who was removed join again. */
  admit(id: number): Promise<void> {
    return this.#replica.act({ kind: 'admit', person: id });
  }

  /** For the host. Turning nicknames on replaces the names of those who are in the room too. */
  set(settings: { locked?: boolean; nicknames?: boolean }): Promise<void> {
    return this.#replica.act({ ...settings, kind: 'set' });
  }

  /** For the host: ends the round where it stands. */
  async end(): Promise<void> {
    await this.#slidesSettled();
    return this.#replica.act({ kind: 'end' });
  }

  /** For the host: deletes the room from the server, for everyone. */
  delete(): Promise<void> {
    return this.#closeAfter(this.#replica.act({ kind: 'delete' }), refuse('room-deleted'));
  }

  /** Gives up the seat. A room that you lead stays yours, so there this only disconnects. */
  async leave(): Promise<void> {
    const { room, device } = this.#replica;
    await this.#slidesSettled();
    if (device === room.host && isLed(room)) this.close();
    else await this.#closeAfter(this.remove(device), refuse('removed'));
  }

  /** Disconnects. The seat is kept. */
  close(): void {
    this.#replica.connection.close(refuse('closed'));
  }

  /** The game's options as its `History` takes them, with no players and no answers. */
  options(): unknown {
    return this.#game.game.parseOptions(this.#replica.room.setup.options);
  }

  /**
   * Your game so far or, in Snakes & Ladders, any group's: for drawing and animating, and only to
   * be read. Each call gives the same object, brought up to date, until a new round
   * begins, its players are renamed, or another tab has played other slides.
   */
  history(group?: number): AnyHistory | undefined {
    const { room, device } = this.#replica;
    const { round } = room;
    if (room.setup.quiz) return undefined;
    if (this.#game.predict) return group ? undefined : this.#soloGameIn(round)?.history;
    const table = group ? round?.tables[group - 1] : (tableOf(room, device) ?? round?.tables[0]);
    return round && table ? this.#historyAt(round, table) : undefined;
  }

  /** Every finished round, from the first. */
  results(): ResultView[] {
    const { quiz } = this.#replica.room.setup;
    return resultsOf(this.#viewer, quiz ? viewQuizRound : this.#game.viewRound);
  }

  /** Your finished games in this room, with any moves that came too late. Each has an `id` of its own. */
  records(): RoomRecord[] {
    const { room, device } = this.#replica;
    return roundsOf(room).flatMap((round) => {
      const isFinished = round.winners ?? tableOf(room, device, round)?.status.over;
      return (isFinished && this.#recordOf(round)) || [];
    });
  }

  /** Your game in the round that goes on, as far as it has been played. */
  recordSoFar(): RoomRecord | undefined {
    const { round } = this.#replica.room;
    return round && !round.winners ? this.#recordOf(round) : undefined;
  }

  get #viewer(): Viewer {
    const { room, device, away } = this.#replica;
    return { room, device, away };
  }

  #viewQuiz(): RoomView {
    const { view, changesAt = Infinity } = viewQuiz(this.#viewer, this.now());
    [this.#view, this.#viewChangesAt] = [view, changesAt];
    // A timer that is due stays, so that listeners hear of the change even if `view` was read first.
    if (changesAt < Infinity && this.connection !== 'closed') {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#changed(), changesAt - this.now());
    }
    return view;
  }

  #playInTurn(move: Omit<Unsent['action'], 'kind'>): Promise<void> {
    // A position means something only within its round.
    const round = move.after === undefined ? undefined : this.#replica.room.round?.id;
    return this.#replica.act({ kind: 'play', ...move, round });
  }

  #slidesSettled(): Promise<unknown> {
    return Promise.all([...this.#soloGames.values()].map((own) => own.settled()));
  }

  /** If the reply was lost, the action is refused the second time, since the seat or the room has gone. */
  async #closeAfter(action: Promise<void>, reason: InputError): Promise<void> {
    await action.catch((error: unknown) => {
      const isDone =
        error instanceof InputError && [reason.code, 'no-such-room'].includes(error.code);
      if (!isDone) throw error;
    });
    this.#replica.connection.close(reason);
  }

  #recordOf(round: Round): RoomRecord | undefined {
    const { room, device } = this.#replica;
    return recordOf(this.#game, room, device, round, this.#soloGames.get(round.id)?.unstored);
  }

  #soloGameIn(round: Round | null | undefined): SoloGame | undefined {
    const { room, device } = this.#replica;
    if (!round || !this.#game.predict) return undefined;
    if (!this.#soloGames.has(round.id) && tableOf(room, device, round)) {
      this.#soloGames.set(round.id, new SoloGame(this.#replica, this.#game, round.id));
    }
    return this.#soloGames.get(round.id);
  }

  #historyAt(round: Round, { players, moves }: Table): AnyHistory {
    const { room } = this.#replica;
    const key = `${round.id} ${players[0]}`;
    const names = players.map((id) => personOf(room, id).name).join('\n');
    let copy = this.#histories.get(key);
    if (copy?.names !== names) {
      const options = this.#game.optionsAt(room, players, round);
      copy = { names, history: new History(this.#game.game, options, round.id) };
      for (const old of this.#histories.keys())
        if (!old.startsWith(round.id)) this.#histories.delete(old);
      this.#histories.set(key, copy);
    }
    const { history } = copy;
    for (const move of moves.slice(history.moves.length))
      history.play(history.game.parseMove(move));
    return history;
  }

  #changed(): void {
    for (const own of this.#soloGames.values()) own.update();
    this.#view = undefined;
    clearTimeout(this.#timer);
    for (const listener of this.#listeners) listener(this.view);
  }
}
