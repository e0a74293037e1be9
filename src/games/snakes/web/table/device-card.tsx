// A question for a person at this device. Their answer is marked here, and becomes a move when they
// go on. Until then it is stored, so that a reload gives no second try.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import * as v from 'valibot';
import { playText } from '#locales/snakes-page';
import { markAnswer } from '#snakes/rules/marking';
import type { Question } from '#snakes/rules/question';
import type { Answer } from '#snakes/rules/step';
import { say } from '#web/kit/settings';
import { storedValue } from '#web/kit/storage';
import { seatName } from '../board/words.tsx';
import type { SnakesSession } from '../contract.ts';
import { QuestionCard } from './question-card.tsx';

/** Of the games that were left at a mark, this many are remembered. */
const MOST_STORED = 50;

const givenSchema = v.object({
  game: v.string(),
  cursor: v.number(),
  said: v.optional(v.string()),
});
const stored = storedValue('answers', v.object({ answers: v.array(givenSchema) }));

type Given = v.InferOutput<typeof givenSchema>;

/** Replaces the answer that is stored for a game. */
function store(game: string, given?: Given): void {
  const others = stored.read()?.answers.filter((each) => each.game !== game) ?? [];
  const answers = [...others, ...(given ? [given] : [])].slice(-MOST_STORED);
  stored.write(answers.length > 0 ? { answers } : undefined);
}

interface DeviceCardProps {
  readonly session: SnakesSession;
  readonly question: Question;
}

/** Each question needs a new key. */
export function DeviceCard({ session, question }: DeviceCardProps): VNode {
  const { state, options, history } = session;
  const { cursor } = history;
  const game = history.identity?.id ?? history.seed;
  const findGiven = (): Given | undefined =>
    stored.read()?.answers.find((each) => each.game === game && each.cursor === cursor);
  const given = useSignal(findGiven());
  useLayoutEffect(() => session.onChange(({ kind }) => kind !== 'marked' && store(game)), []);

  const hasKey = question.answer !== undefined;
  const said = given.value?.said;
  const mark = hasKey && said !== undefined ? markAnswer(question, said) : undefined;
  // With nothing to choose or to show, the answer is judged at once.
  const isReplied = given.value ?? !(hasKey || question.choices || question.explain);
  const answer = (text?: string): void => {
    // Another tab may have answered first.
    given.value = findGiven() ?? { game, cursor, said: text };
    store(game, given.value);
  };
  const settle = (verdict: Answer): boolean =>
    history.cursor === cursor && session.play({ answer: verdict }) !== undefined;
  const rollsNext = options.rules.ask === 'turn' && mark !== 'wrong' && !options.realDice;
  const next = (): void => {
    if (mark && settle(mark) && rollsNext) session.play({});
  };
  return (
    <QuestionCard
      question={question}
      seat={state.current}
      name={seatName(state)}
      reply={isReplied ? { said, mark } : undefined}
      onAnswer={answer}
      onJudge={settle}
      onNext={next}
      nextLabel={rollsNext ? say(playText).roll : undefined}
    />
  );
}
