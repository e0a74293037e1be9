// The list of the questions that were missed, each with its choices, its key and its explanation.
import type { VNode } from 'preact';
import { logText } from '#locales/snakes';
import { missedBy, missedQuestions } from '#snakes/formats/log';
import type { SnakesHistory } from '#snakes/game';
import type { Question } from '#snakes/rules/question';
import { language, say } from '#web/kit/settings';
import { Choices, Passage, Solution } from './question-parts.tsx';

export interface MissedListProps {
  readonly history: SnakesHistory;
  /** Questions with their solutions, by index, since a room's board comes without those. */
  readonly solved?: ReadonlyMap<number, Question>;
}

export function MissedList({ history, solved }: MissedListProps): VNode {
  const questions = missedQuestions(history).map((question) => ({
    ...(solved?.get(question.index) ?? question),
    note: missedBy(question, history.state.players, language.value),
  }));
  return <QuestionList questions={questions} />;
}

interface QuestionListProps {
  /** Each with a note of who missed it, or how often. */
  readonly questions: readonly (Question & { readonly note: string })[];
}

export function QuestionList({ questions }: QuestionListProps): VNode {
  if (questions.length === 0) return <p class="muted">{say(logText).noneMissed}</p>;
  return (
    <ul class="missed-list columns wrapped">
      {questions.map((question, index) => (
        <li key={index} class="stack gap-1">
          <Passage class="question-ask display" text={question.ask} />
          <Choices question={question} showsKey />
          <Solution question={question} />
          <small class="muted">{question.note}</small>
        </li>
      ))}
    </ul>
  );
}
