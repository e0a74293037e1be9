// The card that asks a question, and the list of the questions that were missed.
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { printable } from '#core/input';
import { logText } from '#locales/snakes';
import { cardText } from '#locales/snakes-page';
import { missedBy, missedQuestions } from '#snakes/formats/log';
import type { SnakesHistory } from '#snakes/game';
import type { Question } from '#snakes/rules/question';
import type { Answer } from '#snakes/rules/step';
import { Button, ICONS } from '#web/kit/button';
import { letterOf, useKeys } from '#web/kit/keys';
import { language, say } from '#web/kit/settings';
import { useTapGuard } from '../controls.ts';
import { SNAKES_ICONS, Token } from '../icons.tsx';

/** Text is largest at this many letters or fewer. */
const SHORT = 30;

interface QuestionCardProps {
  readonly question: Question;
  /** Whose question it is. */
  readonly seat: number;
  readonly name: string;
  readonly revealed?: boolean;
  /** Each of these adds its buttons and keys. Without either, the card can only be read. */
  readonly onReveal?: () => void;
  readonly onAnswer?: (answer: Exclude<Answer, 'unsure'>) => void;
  /** Under the question. */
  readonly children?: ComponentChildren;
}

/** A question, and its answer once that is revealed. */
export function QuestionCard(props: QuestionCardProps): VNode {
  const { question, seat, name, revealed, onReveal, onAnswer, children } = props;
  const text = say(cardText);
  const titleId = useId();
  const words = useRef<HTMLDivElement>(null);
  const isGuarded = useTapGuard(onReveal ? 'reveal' : 'judge');
  const takesPart = Boolean(onReveal ?? onAnswer);
  useKeys((event) => {
    const letter = letterOf(event);
    if (letter === 'a' && onReveal) onReveal();
    else if ((letter === 'c' || letter === 'x') && onAnswer)
      onAnswer(letter === 'c' ? 'right' : 'wrong');
    else return false;
    return true;
  });
  // The card takes the focus, and gives it back when it goes.
  useLayoutEffect(() => {
    if (!takesPart) return undefined;
    const before = document.activeElement;
    words.current?.focus({ preventScroll: true });
    return () => {
      if (before instanceof HTMLElement) before.focus({ preventScroll: true });
    };
  }, [takesPart]);
  useLayoutEffect(() => {
    if (revealed) words.current?.lastElementChild?.scrollIntoView({ block: 'nearest' });
  }, [revealed]);

  return (
    <section
      class="question-card card"
      aria-labelledby={titleId}
      style={{ '--fit': fitOf(question) }}
    >
      <h2 id={titleId} class="row muted wrapped">
        <Token seat={seat} />
        <span>{text.title({ name })}</span>
      </h2>
      <div ref={words} class="question-words display status wrapped" tabIndex={0}>
        <p dir="auto">{printableLines(question.ask)}</p>
        <div aria-live="polite">
          {revealed && question.answer && (
            <p class="question-answer sunken accent" dir="auto">
              <span class="unseen">{text.answer} </span>
              {printableLines(question.answer)}
            </p>
          )}
        </div>
      </div>
      {children}
      {takesPart && (
        <div class="question-buttons row">
          {/* One button goes from Show answer to Right, and so keeps the focus. */}
          <Button
            look="primary"
            label={onReveal ? text.reveal : text.right}
            icon={onReveal ? undefined : SNAKES_ICONS.check}
            disabled={isGuarded}
            onClick={onReveal ?? (() => onAnswer?.('right'))}
          />
          {!onReveal && (
            <Button
              label={text.wrong}
              icon={ICONS.close}
              disabled={isGuarded}
              onClick={() => onAnswer?.('wrong')}
            />
          )}
        </div>
      )}
    </section>
  );
}

/** Keeps the line breaks, since a question's choices are often on lines of their own. */
function printableLines(text: string): string {
  return text.split(/\r?\n/).map(printable).join('\n');
}

/**
 * The font size at which the text fills a square of side 1. A Chinese character counts as two
 * letters.
 */
function fitOf({ ask, answer = '' }: Question): number {
  const text = ask + answer;
  const letters = text.length + text.replace(/[^\u2e80-\uffff]/g, '').length;
  const lines = text.split('\n').length + 2;
  return Math.min(1 / Math.sqrt(Math.max(SHORT, letters)), 0.8 / lines);
}

/** What a card says while it waits for a computer, or for a player on another device. */
export function Thinking({ name }: { readonly name: string }): VNode {
  return <p class="muted status">{say(cardText).thinking({ name })}</p>;
}

/** Gives the answer to a square's question. A room's board comes without its answers. */
export type AnswerLookup = (square: number) => string | null | undefined;

interface MissedListProps {
  readonly history: SnakesHistory;
  readonly answerOn?: AnswerLookup;
}

export function MissedList({ history, answerOn }: MissedListProps): VNode {
  const questions = missedQuestions(history).map((question) => ({
    ...question,
    answer: answerOn?.(question.square ?? 0) ?? question.answer,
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
      {questions.map((question) => (
        <li key={question.ask} class="stack gap-0">
          <b class="display" dir="auto">
            {printableLines(question.ask)}
          </b>
          {question.answer && (
            <strong class="accent">
              {say(logText).answer({ answer: printableLines(question.answer) })}
            </strong>
          )}
          <small class="muted">{question.note}</small>
        </li>
      ))}
    </ul>
  );
}
