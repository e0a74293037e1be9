// A quiz in a game on this device: the question that waits, and those that were missed.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { logText } from '#locales/snakes';
import { cardText } from '#locales/snakes-page';
import { playerName } from '#snakes/formats/log';
import { missedBy, missedQuestions } from '#snakes/formats/missed';
import type { SnakesHistory } from '#snakes/game';
import type { Question } from '#snakes/rules/board';
import { language, say } from '#web/kit/settings';
import type { SnakesSession } from '../contract.ts';
import { printableLines, QuestionCard } from './question-card.tsx';

interface WaitingProps {
  readonly session: SnakesSession;
  readonly question: Question;
}

/** Give it a new key for each question: each begins with its answer hidden. */
export function WaitingCard({ session, question }: WaitingProps): VNode {
  const { players, current } = session.state;
  const name = playerName(players, current, language.value);
  const revealed = useSignal(false);
  const card = { question, seat: current, name, revealed: revealed.value };
  if (session.isComputersTurn) {
    return (
      <QuestionCard {...card}>
        <p>{say(cardText).thinking({ name })}</p>
      </QuestionCard>
    );
  }
  return question.answer && !revealed.value ? (
    <QuestionCard {...card} onReveal={() => (revealed.value = true)} />
  ) : (
    <QuestionCard
      {...card}
      onAnswer={(answer) => session.state.question && session.play({ answer })}
    />
  );
}

interface MissedListProps {
  readonly history: SnakesHistory;
  /** For a board that comes without its answers, as in a room. */
  readonly answerOn?: (square: number) => string | null | undefined;
}

export function MissedList({ history, answerOn }: MissedListProps): VNode {
  const questions = missedQuestions(history).map((question) => ({
    ...question,
    answer: answerOn?.(question.square) ?? question.answer,
    note: missedBy(question, history.state.players, language.value),
  }));
  return <QuestionList questions={questions} />;
}

interface QuestionListProps {
  /** Each with a note of who missed it, or how often. */
  readonly questions: readonly (Question & { readonly square: number; readonly note: string })[];
}

export function QuestionList({ questions }: QuestionListProps): VNode {
  if (questions.length === 0) return <p class="muted">{say(logText).noneMissed}</p>;
  return (
    <ul class="missed-list">
      {questions.map((question) => (
        <li key={question.square}>
          <b dir="auto">{printableLines(question.ask)}</b>
          {question.answer && (
            <span class="missed-answer">
              {say(logText).answer({ answer: printableLines(question.answer) })}
            </span>
          )}
          <small class="muted">{question.note}</small>
        </li>
      ))}
    </ul>
  );
}
