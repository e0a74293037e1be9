// The parts of a question that the card, the lists and a class's overview all show.
import type { VNode } from 'preact';
import { printable } from '#core/input';
import { cardText } from '#locales/snakes-page';
import { directionOf, directionOfChoices } from '#snakes/drawing/direction';
import { plainFormulas } from '#snakes/rules/formulas';
import type { Mark } from '#snakes/rules/marking';
import { choiceLetter, type Question, rightAnswers } from '#snakes/rules/question';
import { ICONS, Icon } from '#web/kit/button';
import { say } from '#web/kit/settings';
import { SNAKES_ICONS } from '../icons.tsx';
import { QuestionText } from '../question-text.tsx';
import './question-parts.css';

const MARK_ICONS = { right: SNAKES_ICONS.check, wrong: ICONS.close, unsure: ICONS.help };

/** A paragraph that is aligned to the side where its script begins. */
export function Passage({ text, class: name }: { text: string; class?: string }): VNode {
  return (
    <p class={name} dir={directionOf(text)}>
      <QuestionText text={text} />
    </p>
  );
}

interface ChoicesProps {
  readonly question: Question;
  /** The right ones are ticked. */
  readonly showsKey?: boolean;
  readonly chosen?: string;
  /** Makes them buttons. */
  readonly onChoose?: (choice: string) => void;
  readonly disabled?: boolean;
}

export function Choices(props: ChoicesProps): VNode | null {
  const { question, showsKey, chosen, onChoose, disabled } = props;
  const { choices } = question;
  if (!choices) return null;
  const keys = showsKey ? rightAnswers(question) : [];
  const markOf = (choice: string): 'right' | 'wrong' | undefined => {
    if (keys.includes(choice)) return 'right';
    return choice === chosen && keys.length > 0 ? 'wrong' : undefined;
  };
  return (
    <ol class="choices" dir={directionOfChoices(question)}>
      {choices.map((choice, index) => {
        const mark = markOf(choice);
        const content = (
          <>
            <b class="choice-letter display centered">{choiceLetter(index)}</b>{' '}
            <span class="grow">
              <QuestionText text={choice} />
            </span>
          </>
        );
        return (
          <li key={index}>
            {onChoose ? (
              <button
                type="button"
                class="choice row sunken"
                aria-label={`${choiceLetter(index)} ${plainFormulas(choice)}`}
                aria-disabled={disabled}
                onClick={() => !disabled && onChoose(choice)}
              >
                {content}
              </button>
            ) : (
              <div class="choice row sunken" data-mark={mark} aria-current={choice === chosen}>
                {content}
                {mark && <Icon path={MARK_ICONS[mark]} />}
                {mark && <span class="unseen"> {say(cardText)[mark]}</span>}
              </div>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** What a player chose or typed. What was typed is shown letter for letter, with no formula drawn. */
export function Said({ question, said }: { question: Question; said: string }): VNode {
  return (
    <p>
      <span class="muted">{say(cardText).said}</span>{' '}
      {question.choices?.includes(said) ? (
        <Answer question={question} text={said} />
      ) : (
        <bdi class="display">{printable(said)}</bdi>
      )}
    </p>
  );
}

/** The key, the other right answers and the explanation, where the question has them. */
export function Solution({ question }: { readonly question: Question }): VNode {
  const text = say(cardText);
  const { answer, accept = [], explain } = question;
  return (
    <>
      {answer && (
        <p class="accent">
          <span class="muted">{text.answer}</span> <Answer question={question} text={answer} />
        </p>
      )}
      {accept.length > 0 && (
        <p class="accent">
          <span class="muted">{text.alsoRight}</span>{' '}
          {accept.map((other, index) => [
            index > 0 && ' · ',
            <Answer key={other} question={question} text={other} />,
          ])}
        </p>
      )}
      {explain && <Passage text={explain} />}
    </>
  );
}

/** A choice is given with its letter. */
function Answer({ question, text }: { question: Question; text: string }): VNode {
  const index = question.choices?.indexOf(text) ?? -1;
  return (
    <span class="question-answer display" dir={directionOf(text)}>
      {index >= 0 && <bdi>({choiceLetter(index)})</bdi>} <QuestionText text={text} />
    </span>
  );
}

/** A mark in words, shape and colour. */
export function Verdict({ mark }: { readonly mark: Mark }): VNode {
  return (
    <p class="question-mark row display" data-mark={mark}>
      <Icon path={MARK_ICONS[mark]} />
      {say(cardText)[mark]}
    </p>
  );
}
