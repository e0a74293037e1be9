// The card that asks a question and shows its mark: on one screen, in a room and in a replay.
import { useSignal } from '@preact/signals';
import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { cardText } from '#locales/snakes-page';
import { lengthOf, plainFormulas } from '#snakes/rules/formulas';
import type { Mark } from '#snakes/rules/marking';
import { choiceLetter, LONGEST_QUESTION, type Question } from '#snakes/rules/question';
import { Button, ICONS } from '#web/kit/button';
import { Field } from '#web/kit/fields';
import { letterOf, useKeys } from '#web/kit/keys';
import { say } from '#web/kit/settings';
import { useTapGuard } from '../controls.tsx';
import { SNAKES_ICONS, Token } from '../icons.tsx';
import { Choices, Passage, Said, Solution, Verdict } from './question-parts.tsx';

/** Text is largest at this many letters or fewer. */
const SHORT = 30;
const SCALES = [1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4];
/** The letters after these include R and U, which redo and undo. */
const CHOICES_WITH_KEYS = 17;
const VERDICTS = ['right', 'wrong'] as const;

/** What became of a question. An answer that was given aloud has neither part. */
export interface Reply {
  readonly said?: string;
  /** Absent where a person has to judge. */
  readonly mark?: Mark;
}

/** Where an answer is kept while it is typed. */
export interface Draft {
  read(): string | undefined;
  write(text: string): void;
}

interface QuestionCardProps {
  readonly question: Question;
  /** Needed in a room, where a question comes without its key. */
  readonly hasKey?: boolean;
  /** Whose question it is. */
  readonly seat: number;
  readonly name: string;
  /** With it, the card shows the key and the explanation. */
  readonly reply?: Reply;
  /** Before the reply. It is given nothing for an answer that was spoken. */
  readonly onAnswer?: (said?: string) => void;
  readonly draft?: Draft;
  /** Replaces the label of the button that shows the answer, where pressing it counts as giving up. */
  readonly passLabel?: string;
  /** What becomes of an answer that is to be checked, if not the usual. */
  readonly unsureHint?: string;
  /** After the reply: a person's verdict, which overrules any mark. */
  readonly onJudge?: (verdict: 'right' | 'wrong') => void;
  /** After a mark: goes on with it. */
  readonly onNext?: () => void;
  readonly nextLabel?: string;
  /** Under the question. */
  readonly children?: ComponentChildren;
}

/** Each handler adds its buttons and keys. Without any, the card can only be read. */
export function QuestionCard(props: QuestionCardProps): VNode {
  const { question, seat, name, reply, children } = props;
  const { hasKey = question.answer !== undefined } = props;
  const onAnswer = reply ? undefined : props.onAnswer;
  const onJudge = reply && props.onJudge;
  const onNext = reply?.mark && props.onNext;
  const { choices = [] } = question;
  const text = say(cardText);
  const titleId = useId();
  const bodyId = useId();
  const body = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const isGuarded = useTapGuard(reply ? 'replied' : 'asked');
  const takesPart = Boolean(onAnswer ?? onJudge ?? onNext);
  useFocus(takesPart, Boolean(reply), body, field);
  useFitting(body, Boolean(reply));

  useKeys((event) => {
    if (event.repeat) return false;
    const letter = letterOf(event)?.toUpperCase();
    const choice = choices
      .slice(0, CHOICES_WITH_KEYS)
      .find((_, index) => choiceLetter(index) === letter);
    // C may also have been the key of a choice, and Enter that of a typed answer.
    const mayJudge = onJudge && !reply.mark && !(question.choices && isGuarded);
    if (onAnswer && choice) onAnswer(choice);
    else if (onAnswer && !question.choices && !props.passLabel && letter === 'A') onAnswer();
    else if (mayJudge && (letter === 'C' || letter === 'X'))
      onJudge(letter === 'C' ? 'right' : 'wrong');
    else if (onNext && (event.key === 'Enter' || event.key === ' ')) {
      if (!isGuarded) onNext();
    } else return false;
    return true;
  });

  return (
    <section
      class={`question-card card${lengthOf(question.ask) <= 2 * SHORT ? ' short' : ''}`}
      aria-labelledby={titleId}
      data-active={takesPart || undefined}
      style={{ '--fit': fitOf(question), '--longest': Math.max(0, ...choices.map(lengthOf)) }}
    >
      <header class="row">
        <h2 id={titleId} class="row grow muted wrapped">
          <Token seat={seat} />
          <span>{text.title({ name })}</span>
        </h2>
        <div aria-live="polite">{reply?.mark && <Verdict mark={reply.mark} />}</div>
      </header>
      <div
        ref={body}
        id={bodyId}
        class="question-body wrapped"
        role="group"
        aria-label={plainFormulas(question.ask)}
        tabIndex={0}
      >
        <Passage class="question-ask display" text={question.ask} />
        <Choices
          question={question}
          showsKey={Boolean(reply)}
          chosen={reply?.said}
          onChoose={onAnswer}
          disabled={isGuarded}
        />
        <div class="question-result stack gap-1 sunken" aria-live="polite">
          {reply?.said && !choices.includes(reply.said) && (
            <Said question={question} said={reply.said} />
          )}
          {reply && <Solution question={question} />}
          {reply?.mark === 'unsure' && takesPart && (
            <p class="muted">{props.unsureHint ?? text.unsureHint}</p>
          )}
        </div>
      </div>
      {children}
      {onAnswer && !question.choices && (
        <AnswerForm
          {...{ field, bodyId, hasKey, isGuarded, onAnswer }}
          draft={props.draft}
          passLabel={props.passLabel}
          onLeave={() => body.current?.focus()}
        />
      )}
      {onJudge && !reply.mark && (
        <div class="question-buttons judging row">
          {VERDICTS.map((verdict) => (
            <Button
              key={verdict}
              look={verdict === 'right' ? 'primary' : 'plain'}
              label={text[verdict]}
              icon={verdict === 'right' ? SNAKES_ICONS.check : ICONS.close}
              disabled={isGuarded}
              onClick={() => onJudge(verdict)}
            />
          ))}
        </div>
      )}
      {reply?.mark && (onNext ?? onJudge) && (
        <div class="question-buttons cluster">
          {onNext && (
            <Button
              look="primary"
              label={props.nextLabel ?? text.next}
              disabled={isGuarded}
              onClick={onNext}
            />
          )}
          {onJudge && (
            <div class="cluster compact">
              {overrulings(reply.mark).map((verdict) => (
                <Button
                  key={verdict}
                  look="quiet"
                  label={text.countAs[verdict]}
                  disabled={isGuarded}
                  onClick={() => onJudge(verdict)}
                />
              ))}
            </div>
          )}
        </div>
      )}
    </section>
  );
}

/** The verdicts that would change a mark. */
function overrulings(mark: Mark): ('right' | 'wrong')[] {
  return VERDICTS.filter((verdict) => verdict !== mark);
}

/** A card that can be acted on takes the focus, again after the reply, and gives it back when it goes. */
function useFocus(
  takesPart: boolean,
  isReplied: boolean,
  body: RefObject<HTMLElement | null>,
  field: RefObject<HTMLElement | null>,
): void {
  useLayoutEffect(() => {
    const before = takesPart && document.activeElement;
    return () => {
      if (before instanceof HTMLElement) before.focus({ preventScroll: true });
    };
  }, [takesPart]);
  useLayoutEffect(() => {
    // On a touch screen, the field would raise a keyboard over a question that is not yet read.
    const typed = matchMedia('(pointer: fine)').matches ? field.current : null;
    if (takesPart) (typed ?? body.current)?.focus({ preventScroll: true });
  }, [takesPart, isReplied]);
}

/**
 * Shrinks the text until the box holds it, or it is as small as the styles allow. The box is then
 * marked as crowded. What is left over scrolls, and a reply is brought into view.
 */
function useFitting(body: RefObject<HTMLElement | null>, isReplied: boolean): void {
  useLayoutEffect(() => {
    const box = body.current;
    if (!box) return undefined;
    const fitsAt = (scale: number): boolean => {
      box.style.setProperty('--scale', String(scale));
      return box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth;
    };
    const fit = (): void => {
      const { scrollTop } = box;
      box.removeAttribute('data-crowded');
      box.toggleAttribute('data-crowded', !SCALES.some(fitsAt));
      box.scrollTop = isReplied ? (box.lastElementChild as HTMLElement).offsetTop : scrollTop;
    };
    fit();
    // Sizes change with the screen, and when a formula or a font arrives.
    const observer = new ResizeObserver(() => requestAnimationFrame(fit));
    for (const element of [box, ...box.children]) observer.observe(element);
    return () => observer.disconnect();
  }, [isReplied]);
}

interface AnswerFormProps {
  readonly field: RefObject<HTMLInputElement | null>;
  /** The question is read out with the field. */
  readonly bodyId: string;
  readonly hasKey: boolean;
  readonly isGuarded: boolean;
  readonly onAnswer: (said?: string) => void;
  readonly draft?: Draft;
  readonly passLabel?: string;
  /** Escape leaves the field, so that the game's keys work. */
  readonly onLeave: () => void;
}

function AnswerForm(props: AnswerFormProps): VNode {
  const { field, bodyId, hasKey, isGuarded, onAnswer, draft, onLeave } = props;
  const text = say(cardText);
  const typed = useSignal(useMemo(() => draft?.read() ?? '', []));
  const said = typed.value.trim();
  // An empty field is more likely a stray Enter, left over from the roll, than an answer.
  const isReady = said !== '' || !(hasKey || isGuarded);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (isReady) onAnswer(said || undefined);
  };
  return (
    <form class="question-buttons stack gap-1" onSubmit={submit}>
      <div class="field-with-button">
        <Field label={hasKey ? text.typeAnswer : text.typeOrSay}>
          {/* The browser's help with spelling would give answers away, or change them. */}
          <input
            ref={field}
            aria-describedby={bodyId}
            dir="auto"
            autocomplete="off"
            autocapitalize="off"
            autocorrect="off"
            spellcheck={false}
            enterkeyhint="done"
            maxLength={LONGEST_QUESTION}
            value={typed.value}
            onInput={({ currentTarget: { value } }) => {
              typed.value = value;
              draft?.write(value);
            }}
            onKeyDown={({ key, isComposing }) => key === 'Escape' && !isComposing && onLeave()}
          />
        </Field>
        <Button look="primary" label={hasKey ? text.check : text.done} disabled={!isReady} submit />
      </div>
      {hasKey && (
        <div class="cluster compact">
          <Button
            look="quiet"
            label={props.passLabel ?? text.reveal}
            disabled={isGuarded}
            onClick={() => onAnswer()}
          />
        </div>
      )}
    </form>
  );
}

/**
 * The font size at which the question fills a square of side 1, with room for what comes under it.
 * The key has no say, since the size of the text would then hint at it.
 */
function fitOf({ ask, choices = [] }: Question): number {
  const letters = lengthOf(ask + choices.join(''));
  const lines = ask.split('\n').length + Math.max(2, 1.4 * choices.length);
  return Math.min(1 / Math.sqrt(Math.max(SHORT, letters)), 0.8 / lines);
}

/** What a card says while it waits for a computer, or for a player on another device. */
export function Thinking({ name }: { readonly name: string }): VNode {
  return <p class="muted status">{say(cardText).thinking({ name })}</p>;
}
