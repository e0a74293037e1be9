import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { printable } from '#core/text';
import { cardText } from '#locales/snakes-page';
import type { Question } from '#snakes/rules/board';
import type { Answer } from '#snakes/rules/step';
import { Button } from '#web/kit/button';
import { ICONS } from '#web/kit/icon';
import { letterOf, useKeys } from '#web/kit/keys';
import { say } from '#web/kit/settings';
import { Token } from '../board/token.tsx';
import { SNAKES_ICONS } from '../icons.ts';
import { useTapGuard } from './second-tap.ts';
import './question-card.css';

/** Shorter texts than this, in letters, get no larger. */
const SHORT = 30;

interface QuestionCardProps {
  readonly question: Question;
  /** Whose question it is. */
  readonly seat: number;
  readonly name: string;
  readonly revealed: boolean;
  /** Each brings its buttons and keys. Without either, the card is only to be read. */
  readonly onReveal?: () => void;
  readonly onAnswer?: (answer: Answer) => void;
  /** Under the question. */
  readonly children?: ComponentChildren;
}

/** Knows no game. Its text is as large as `--card-size`, the side of the room that it has, allows. */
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
  useFocusWhile(takesPart, words);
  useLayoutEffect(() => {
    if (revealed) words.current?.lastElementChild?.scrollIntoView({ block: 'nearest' });
  }, [revealed]);

  return (
    <section class="question-card" aria-labelledby={titleId} style={{ '--fit': fitOf(question) }}>
      <h2 id={titleId}>
        <Token seat={seat} />
        <span>{text.title({ name })}</span>
      </h2>
      <div ref={words} class="question-words" tabIndex={0}>
        <p dir="auto">{printableLines(question.ask)}</p>
        <div aria-live="polite">
          {revealed && question.answer && (
            <p class="question-answer" dir="auto">
              <span class="unseen">{text.answer} </span>
              {printableLines(question.answer)}
            </p>
          )}
        </div>
      </div>
      {children}
      {takesPart && (
        <div class="question-buttons">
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

/** The choices of a question often stand on lines of their own. */
export function printableLines(text: string): string {
  return text.split(/\r?\n/).map(printable).join('\n');
}

/** The size of letters that fill a square of side 1. A Chinese character is as large as two. */
function fitOf({ ask, answer = '' }: Question): number {
  const text = ask + answer;
  const letters = text.length + text.replace(/[^\u2e80-\uffff]/g, '').length;
  const lines = text.split('\n').length + 2;
  return Math.min(1 / Math.sqrt(Math.max(SHORT, letters)), 0.8 / lines);
}

/** Takes the focus, and gives it back when the card goes. */
function useFocusWhile(isWanted: boolean, element: { readonly current: HTMLElement | null }): void {
  useLayoutEffect(() => {
    if (!isWanted) return undefined;
    const before = document.activeElement;
    element.current?.focus({ preventScroll: true });
    return () => {
      if (before instanceof HTMLElement) before.focus({ preventScroll: true });
    };
  }, [isWanted]);
}
