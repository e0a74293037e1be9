// `snakes play`: seats the players, then plays by key, from a list of rolls, or by itself.
import { within } from '#core/input-error';
import { analysisText } from '#locales/analysis';
import { playText, refuse } from '#locales/snakes-terminal';
import { isWrongIdle } from '#snakes/formats/rule-flags';
import type { SnakesHistory } from '#snakes/game';
import { RULE_NAMES } from '#snakes/rules/house-rules';
import { checkOptions, type GameState, type Move, type Player } from '#snakes/rules/play';
import { awaitsQuestion } from '#snakes/rules/step';
import type { Context } from '#terminal/kit/command';
import { playGame, resumption } from '#terminal/kit/play';
import { type CourseInput, loadPlan } from './course.ts';
import { snakesView } from './view.ts';

/** Some boards end in theory, but not in anyone's lifetime. */
const MOST_AUTOMATIC_MOVES = 100_000;

type PlayInput = CourseInput & {
  readonly players?: number;
  readonly names?: readonly string[];
  readonly computers?: readonly number[];
  readonly realDice?: boolean;
  readonly seed?: string;
  readonly rolls?: readonly Move[];
  readonly right?: number;
  readonly auto?: boolean;
  readonly new?: boolean;
  readonly out?: string;
};

export async function play(input: PlayInput, context: Context): Promise<void> {
  const { operand, players, names, computers, realDice, right, seed, rolls, auto, out } = input;
  const { course, pace } = await loadPlan(input, context);
  if (isWrongIdle(input, course)) context.note(playText(context.language).idleWrong);
  const options = checkOptions({
    ...course,
    players: seatsOf(input, pace?.players),
    realDice,
    right: right ?? pace?.right,
  });
  const rules = RULE_NAMES.map((name) => input[name]);
  const chosen = [operand || undefined, players, names, computers, realDice, right, seed];
  const resume = resumption(input.new, [...chosen, ...rules]);
  const script = (history: SnakesHistory): void => {
    if (rolls) playRolls(history, rolls, context);
    if (auto) playOut(history, context);
  };
  await playGame(
    snakesView,
    { options, seed, resume, script: rolls || auto ? script : undefined, out },
    context,
  );
}

function seatsOf({ players, names = [], computers = [] }: PlayInput, usual = 1): Player[] {
  const lastComputer = Math.max(0, ...computers);
  const count = players ?? Math.max(names.length || usual, lastComputer);
  if (names.length > count)
    throw refuse('too-few-players', { flag: '--names', needed: names.length, players: count });
  if (lastComputer > count)
    throw refuse('too-few-players', { flag: '--computers', needed: lastComputer, players: count });
  return Array.from({ length: count }, (_, seat) => ({
    name: names[seat] ?? '',
    computer: computers.includes(seat + 1),
  }));
}

/** If the list gives no answer to a question, the answer is drawn as a computer's would be. */
function playRolls(history: SnakesHistory, moves: readonly Move[], context: Context): void {
  let [drawn, unused] = [0, 0];
  within({ named: '--rolls' }, () => {
    for (const [index, move] of moves.entries()) {
      while (!move.answer && mayDrawAnswer(history) && history.play({})) drawn++;
      if (!within({ move: index + 1 }, () => history.play(move))) unused++;
    }
  });
  const say = playText(context.language);
  if (drawn > 0) context.note(say.drawnAnswers({ count: drawn }));
  if (unused > 0) context.note(say.unused({ rolls: unused }));
}

/** Under a question every turn it may take many answers to reach a roll, or none may do. */
function mayDrawAnswer({ state, cursor }: SnakesHistory): boolean {
  return state.question !== undefined && !isNeverRight(state) && cursor < MOST_AUTOMATIC_MOVES;
}

function isNeverRight({ course, token, right }: GameState): boolean {
  return right === 0 && awaitsQuestion(course, token);
}

function playOut(history: SnakesHistory, context: Context): void {
  const goesOn = (): boolean => history.state.outcome === 'unfinished';
  const mayGoOn = (): boolean =>
    !isNeverRight(history.state) && history.cursor < MOST_AUTOMATIC_MOVES;
  while (goesOn() && mayGoOn()) history.play({});
  const { state } = history;
  if (isNeverRight(state)) context.note(analysisText(context.language).neverRight);
  else if (goesOn()) context.note(playText(context.language).stopped({ rolls: state.rolls }));
}
