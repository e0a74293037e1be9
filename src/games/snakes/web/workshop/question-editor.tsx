// The form for one question. Each key that is typed goes to the board, unless it leaves a part unfinished.
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { questionEditorText } from '#locales/workshop';
import { directionOf } from '#snakes/drawing/direction';
import { splitFormulas } from '#snakes/rules/formulas';
import { choiceLetter, LONGEST_QUESTION, MOST_CHOICES } from '#snakes/rules/question';
import { Button, ICONS, IconButton } from '#web/kit/button';
import { say } from '#web/kit/settings';
import { QuestionText } from '../question-text.tsx';
import type { Editing } from './editing.ts';
import { formAt, type Slot, withoutQuestion, withTyped } from './question-edits.ts';
import {
  BLANK_CHOICE,
  gapsIn,
  isBlank,
  type TypedChoice,
  type TypedQuestion,
  withChoices,
  withoutChoices,
} from './typed-question.ts';

interface EditorProps {
  readonly editing: Editing;
  readonly slot: Slot;
  /** The label of the question's words. */
  readonly label: string;
  /** Called when the question has joined the list, with its index, or has left it. */
  readonly onListed?: (index: number | undefined) => void;
  /** Called on Enter. */
  readonly onNext?: () => void;
  readonly onDone?: () => void;
}

export function QuestionEditor(props: EditorProps): VNode {
  const { editing, slot, label, onListed, onNext, onDone } = props;
  const text = say(questionEditorText);
  const { question, typed } = formAt(editing.work, slot);
  const form = useRef<HTMLDivElement>(null);
  const id = useId();
  /** Deleting letter by letter passes through "W", which must not be what is kept of "Whale". */
  const atFocus = useRef(question);
  const visits = useRef(0);
  const focusOn = useRef<string | undefined>(undefined);
  useLayoutEffect(() => {
    const name = focusOn.current;
    focusOn.current = undefined;
    if (name) form.current?.querySelector<HTMLElement>(`[name="${name}"]`)?.focus();
  });

  const beginField = (before = question): void => {
    atFocus.current = before;
    visits.current++;
  };
  const change = (changes: Partial<TypedQuestion>, field?: string): void => {
    const before = field && question ? atFocus.current : question;
    editing.edit(() => {
      const { index, ...work } = withTyped(editing.work, slot, { ...typed, ...changes }, before);
      if (index !== slot.index) onListed?.(index);
      return work;
    }, field && `${id} ${visits.current}`);
    if (!question) atFocus.current = undefined;
  };
  const parts: PartProps = {
    typed,
    onType: (changes) => change(changes, 'typing'),
    onChange(changes, name) {
      focusOn.current = name;
      change(changes);
    },
    onNext() {
      beginField();
      onNext?.();
    },
  };
  const remove = (): void => {
    focusOn.current = 'ask';
    editing.edit(() => withoutQuestion(editing.work, slot));
    onListed?.(undefined);
  };
  const isStarted = question !== undefined || !isBlank(typed);
  const gaps = isStarted ? gapsIn(typed) : [];
  const choiceGap = gaps.find((gap) => gap !== 'ask');
  return (
    <div ref={form} class="question-editor stack gap-3" onFocusIn={() => beginField()}>
      <Words
        name="ask"
        label={label}
        value={typed.ask}
        onType={(ask) => parts.onType({ ask })}
        onEnter={parts.onNext}
      />
      {gaps.includes('ask') && (
        <p class="note" role="alert">
          {question ? text.keepsAsk : text.needsAsk}{' '}
          {question && <QuestionText text={question.ask} />}
        </p>
      )}
      {isStarted && (
        <>
          {typed.choices.length > 0 ? (
            <Choices {...parts}>
              {choiceGap ? (
                <p class="note" role="alert">
                  {text.gaps[choiceGap]}
                </p>
              ) : (
                !typed.choices.some(({ isRight }) => isRight) && <p class="note">{text.noKey}</p>
              )}
            </Choices>
          ) : (
            <Answers {...parts} />
          )}
          <Words
            name="explain"
            label={text.explain}
            value={typed.explain}
            onType={(explain) => parts.onType({ explain })}
            onEnter={parts.onNext}
          />
          <div class="cluster spread">
            <Button label={text.delete} icon={ICONS.trash} look="quiet" onClick={remove} />
            {onDone && <Button label={text.done} onClick={onDone} />}
          </div>
        </>
      )}
    </div>
  );
}

interface PartProps {
  readonly typed: TypedQuestion;
  readonly onType: (changes: Partial<TypedQuestion>) => void;
  /** A change by a button, after which the field of that `name` has the focus. */
  readonly onChange: (changes: Partial<TypedQuestion>, name?: string) => void;
  readonly onNext: () => void;
}

function Answers({ typed, onType, onChange, onNext }: PartProps): VNode {
  const text = say(questionEditorText);
  const { answers } = typed;
  const offerChoices = (): void => {
    const next = withChoices(typed);
    onChange(next, `choice ${next.choices.findIndex((choice) => !choice.text)}`);
  };
  return (
    <div class="stack gap-2">
      {answers.map((answer, index) => (
        <div key={index} class="field-with-button">
          <Words
            name={`answer ${index}`}
            label={index === 0 ? text.answer : text.otherAnswer({ number: index })}
            value={answer}
            onType={(words) => onType({ answers: answers.with(index, words) })}
            onEnter={onNext}
          />
          {index > 0 && (
            <IconButton
              label={text.removeAnswer({ number: index })}
              icon={ICONS.close}
              onClick={() => onChange({ answers: answers.toSpliced(index, 1) })}
            />
          )}
        </div>
      ))}
      {answers.length < MOST_CHOICES && (
        <div class="cluster compact">
          <Button label={text.addChoices} icon={ICONS.list} onClick={offerChoices} />
          {answers.at(-1)?.trim() && (
            <Button
              label={text.addAnswer}
              icon={ICONS.plus}
              onClick={() => onChange({ answers: [...answers, ''] }, `answer ${answers.length}`)}
            />
          )}
        </div>
      )}
    </div>
  );
}

function Choices(props: PartProps & { readonly children: ComponentChildren }): VNode {
  const { typed, onType, onChange, onNext, children } = props;
  const text = say(questionEditorText);
  const { choices } = typed;
  const hasRoom = choices.length < MOST_CHOICES;
  const changed = (index: number, changes: Partial<TypedChoice>): Partial<TypedQuestion> => ({
    choices: choices.with(index, { ...choices[index], ...changes }),
  });
  const add = (): void =>
    onChange({ choices: [...choices, BLANK_CHOICE] }, `choice ${choices.length}`);
  const goOn = (field: HTMLElement, index: number): void => {
    if (index < choices.length - 1) {
      field.closest('.row')?.nextElementSibling?.querySelector('textarea')?.focus();
    } else if (hasRoom && choices[index].text.trim()) add();
    else onNext();
  };
  return (
    <fieldset class="field">
      <legend>{text.choices}</legend>
      {choices.map(({ text: words, isRight }, index) => {
        const letter = choiceLetter(index);
        return (
          <div key={index} class="typed-choice row gap-0">
            <label class="row gap-1 display">
              <input
                type="checkbox"
                aria-label={text.isRight({ letter })}
                checked={isRight}
                onChange={() => onChange(changed(index, { isRight: !isRight }))}
              />
              {letter}
            </label>
            <Words
              name={`choice ${index}`}
              label={text.choice({ letter })}
              hidesLabel
              value={words}
              onType={(typedWords) => onType(changed(index, { text: typedWords }))}
              onEnter={(field) => goOn(field, index)}
            />
            <IconButton
              label={text.removeChoice({ letter })}
              icon={ICONS.close}
              onClick={() => onChange({ choices: choices.toSpliced(index, 1) })}
            />
          </div>
        );
      })}
      {children}
      <div class="cluster compact">
        {hasRoom && <Button label={text.addChoice} icon={ICONS.plus} onClick={add} />}
        <Button label={text.noChoices} onClick={() => onChange(withoutChoices(typed))} />
      </div>
    </fieldset>
  );
}

interface WordsProps {
  readonly name: string;
  readonly label: string;
  readonly hidesLabel?: boolean;
  readonly value: string;
  readonly onType: (text: string) => void;
  readonly onEnter: (field: HTMLElement) => void;
}

/** It is a textarea because an input would strip the line breaks. Formulas are drawn under it. */
function Words({ name, label, hidesLabel, value, onType, onEnter }: WordsProps): VNode {
  const id = useId();
  const dir = directionOf(value);
  return (
    <div class="field grow">
      <span class={hidesLabel ? 'unseen' : undefined}>
        <label for={id}>{label}</label>
      </span>
      <textarea
        id={id}
        name={name}
        dir={dir}
        rows={Math.min(6, value.split('\n').length + Math.floor(value.length / 40))}
        maxLength={LONGEST_QUESTION}
        autocomplete="off"
        enterkeyhint="next"
        value={value}
        onInput={({ currentTarget }) => onType(currentTarget.value)}
        onKeyDown={(event) => {
          // In an input method Enter confirms a word. Safari tells that only by the key code.
          const isComposing = event.isComposing || event.keyCode === 229;
          if (event.key !== 'Enter' || event.shiftKey || isComposing) return;
          event.preventDefault();
          onEnter(event.currentTarget);
        }}
      />
      {splitFormulas(value).some(({ isFormula }) => isFormula) && (
        <p class="formula-preview wrapped" dir={dir}>
          <QuestionText text={value} />
        </p>
      )}
    </div>
  );
}
