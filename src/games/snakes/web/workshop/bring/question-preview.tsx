// The questions that were read, with their keys, and those whose keys the teacher has to pick.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { quote } from '#core/input';
import { bringText } from '#locales/bring';
import { directionOf } from '#snakes/drawing/direction';
import type { Reading } from '#snakes/formats/questions/read';
import { questionsOf } from '#snakes/rules/board';
import { choiceLetter, type Question, rightAnswers } from '#snakes/rules/question';
import { QuestionText } from '#snakes/web/question-text';
import { Button } from '#web/kit/button';
import { say } from '#web/kit/settings';

/** A long list is shown this many questions at a time. */
const PAGE = 50;

export function QuestionPreview({ reading }: { readonly reading: Reading }): VNode {
  const text = say(bringText);
  const { questions, course, doubt } = reading;
  const shown = useSignal(PAGE);
  const squares = course && [...questionsOf(course.board).keys()];
  // Keys that are read in one of two possible ways would look settled.
  const hidesKeys = doubt?.code === 'unclear-key-style';
  return (
    <div
      class="question-preview small wrapped"
      tabIndex={0}
      role="group"
      aria-label={text.questions}
    >
      <table>
        <thead>
          <tr>
            <th>{squares ? text.square : text.number}</th>
            <th>{text.roles.question}</th>
            <th>{text.roles.answer}</th>
          </tr>
        </thead>
        <tbody>
          {questions.slice(0, shown.value).map((question, index) => (
            <tr key={index}>
              <td class="muted numeric">{squares ? squares.at(index) : index + 1}</td>
              <td dir={directionOf(question.ask)}>
                <QuestionText text={question.ask} />
                <Choices question={question} />
              </td>
              <td>{hidesKeys ? '?' : <Key question={question} />}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {questions.length > shown.value && (
        <Button
          look="quiet"
          label={text.more({ count: questions.length - shown.value })}
          onClick={() => (shown.value *= 4)}
        />
      )}
    </div>
  );
}

function Choices({ question: { choices } }: { readonly question: Question }): VNode | undefined {
  return (
    choices && (
      <ul class="cluster muted">
        {choices.map((choice, index) => (
          <li key={index}>
            <b>{choiceLetter(index)}</b> <QuestionText text={choice} />
          </li>
        ))}
      </ul>
    )
  );
}

function Key({ question }: { readonly question: Question }): VNode {
  const { choices } = question;
  const right = rightAnswers(question);
  return (
    <>
      {right.length === 0 && <p class="muted">{say(bringText).noKey}</p>}
      {right.map((answer) => (
        <p key={answer} class="accent display" dir={directionOf(answer)}>
          {choices && <span class="muted">{choiceLetter(choices.indexOf(answer))} </span>}
          <QuestionText text={answer} />
        </p>
      ))}
      {question.explain && (
        <p class="muted tiny" dir={directionOf(question.explain)}>
          <QuestionText text={question.explain} />
        </p>
      )}
    </>
  );
}

interface UnclearProps {
  readonly reading: Reading;
  /** Takes the number of a question or `rest`, and a value of the option `answers`. */
  readonly onAnswer: (number: number | 'rest', answer: string) => void;
}

/** Asks about one key at a time. */
export function UnclearKeys({
  reading: { questions, unclear = [] },
  onAnswer,
}: UnclearProps): VNode {
  const text = say(bringText);
  const [{ number, key }] = unclear;
  const { ask, choices = [] } = questions[number - 1];
  return (
    <div class="unclear-key stack gap-2 wrapped" role="group" aria-label={text.pick}>
      <p class="display" dir={directionOf(ask)}>
        <QuestionText text={ask} />
      </p>
      <div class="cluster">
        {choices.map((choice, index) => (
          <button
            key={index}
            type="button"
            class="button plain"
            onClick={() => onAnswer(number, choiceLetter(index))}
          >
            <QuestionText text={choice} />
          </button>
        ))}
      </div>
      <div class="cluster">
        <Button
          look="quiet"
          label={text.asWritten({ key: quote(key) })}
          onClick={() => onAnswer(number, 'text')}
        />
        <Button look="quiet" label={text.leave} onClick={() => onAnswer(number, 'none')} />
        {unclear.length > 1 && (
          <>
            <Button
              look="quiet"
              label={text.allAsWritten({ count: unclear.length })}
              onClick={() => onAnswer('rest', 'text')}
            />
            <Button
              look="quiet"
              label={text.leaveAll({ count: unclear.length })}
              onClick={() => onAnswer('rest', 'none')}
            />
          </>
        )}
      </div>
    </div>
  );
}
