// The Edit tab. All that can be done on the board can be typed here too.
import type { VNode } from 'preact';
import { LIMITS, quote } from '#core/input';
import { editorText } from '#locales/workshop';
import type { BoardPlan } from '#snakes/formats/board-data';
import { parseNumber } from '#snakes/formats/typed';
import {
  type Board,
  checkSquare,
  createBoard,
  type Special,
  specialsOf,
} from '#snakes/rules/board';
import { TextField } from '#snakes/web/fields';
import { Button, ICONS } from '#web/kit/button';
import { Field, Problem, Select } from '#web/kit/fields';
import { say } from '#web/kit/settings';
import { describeJump, describeSpecial, type Editing } from './editing.ts';
import {
  jumpAt,
  listOf,
  resized,
  suggestSpecials,
  withJump,
  withLabel,
  withSpecial,
} from './edits.ts';
import { QuestionEditor } from './question-editor.tsx';

const EFFECTS = ['none', 'miss', 'again', 'forward', 'back'] as const;
type Effect = (typeof EFFECTS)[number];
const USUAL_DISTANCE = 2;

interface FormProps {
  readonly editing: Editing;
}

/** `hasLabel` is false if the label's field is under the board instead. */
export function EditTab({ editing, hasLabel }: FormProps & { readonly hasLabel: boolean }): VNode {
  const text = say(editorText);
  const { plan, board, refusal } = editing;
  const instruct = (instructions: string): void =>
    editing.edit(() => ({ ...plan, instructions }), 'instructions');
  return (
    <div class="stack">
      <JumpFields editing={editing} />
      {hasLabel && <LabelField editing={editing} />}
      <EffectFields editing={editing} />
      <QuestionFields key={editing.selected} editing={editing} />
      <hr />
      <TextField
        label={text.title}
        maxLength={LIMITS.titleLength}
        value={board.title}
        onType={onWords(editing, 'title', (title) => createBoard({ ...board, title }))}
      />
      <div class="field-row">
        <TextField
          label={text.squares}
          inputMode="numeric"
          value={board.squares}
          onChange={onNumber(editing, (squares) => resized(plan, squares))}
        />
        <TextField
          label={text.columns}
          inputMode="numeric"
          value={board.columns}
          onChange={onNumber(editing, (columns) => createBoard({ ...board, columns }))}
        />
      </div>
      <Problem text={refusal.value?.form} />
      <InstructionsField value={plan.instructions} onType={instruct} />
      <p class="editor-keys muted small">{text.keys}</p>
    </div>
  );
}

/** Makes the edit once a number has been typed in full. A blank field changes nothing. */
function onNumber({ edit }: Editing, change: (number: number) => Board | BoardPlan) {
  return (typed: string): void => {
    if (typed.trim()) edit(() => change(parseNumber(typed)));
  };
}

function onWords({ edit }: Editing, field: string, change: (words: string) => Board | BoardPlan) {
  return (typed: string): void => edit(() => change(typed.trim()), field);
}

export function InstructionsField(props: {
  readonly value?: string;
  readonly onType: (text: string) => void;
}): VNode {
  const text = say(editorText);
  return (
    <Field label={text.instructions}>
      <textarea
        rows={2}
        maxLength={LIMITS.instructionsLength}
        placeholder={text.instructionsHint}
        value={props.value ?? ''}
        onInput={({ currentTarget }) => props.onType(currentTarget.value)}
      />
    </Field>
  );
}

function JumpFields({ editing }: FormProps): VNode {
  const text = say(editorText);
  const { board, selected, edit } = editing;
  const choose = (square: number): Board => {
    checkSquare(square, board.squares);
    editing.select(square);
    return board;
  };
  const from = jumpAt(board, selected);
  const to = from && board.jumps.get(from);
  return (
    <div class="field-row">
      <TextField
        label={text.square}
        inputMode="numeric"
        value={selected}
        onChange={onNumber(editing, choose)}
      />
      <TextField
        label={text.leadsTo}
        inputMode="numeric"
        placeholder={text.nowhere}
        value={board.jumps.get(selected) ?? ''}
        onChange={(end) =>
          edit(() => withJump(board, selected, end.trim() ? parseNumber(end) : undefined))
        }
      />
      {from && to && (
        <Button
          label={text.remove({ jump: describeJump(from, to) })}
          icon={ICONS.trash}
          iconOnly
          onClick={() => edit(() => withJump(board, from))}
        />
      )}
    </div>
  );
}

export function LabelField({ editing }: FormProps): VNode {
  const text = say(editorText);
  const { board, selected } = editing;
  return (
    <div class="label-field stack gap-2">
      <TextField
        key={selected}
        label={text.label}
        placeholder={text.labelHint}
        maxLength={LIMITS.labelLength}
        value={board.labels.get(selected) ?? ''}
        onType={onWords(editing, `label ${selected}`, (words) => withLabel(board, selected, words))}
      />
      <SpecialSuggestion editing={editing} />
    </div>
  );
}

/** If a label reads like a special square, such as "Miss a turn", one press makes it one. */
export function SpecialSuggestion({ editing }: FormProps): VNode | undefined {
  const text = say(editorText);
  const suggestions = suggestSpecials(editing.plan.course);
  const suggestion =
    suggestions.find(({ square }) => square === editing.selected) ?? suggestions.at(0);
  return (
    suggestion && (
      <div class="note offer stack gap-2" aria-live="polite">
        <p>{text.suggestion({ square: suggestion.square, words: quote(suggestion.words) })}</p>
        <Button
          label={text.accept({ effect: describeSpecial(suggestion.special) })}
          onClick={() => editing.edit(suggestion.accept)}
        />
      </div>
    )
  );
}

function effectOf(special: Special | undefined): Effect {
  if (typeof special !== 'number') return special ?? 'none';
  return special > 0 ? 'forward' : 'back';
}

function EffectFields({ editing }: FormProps): VNode {
  const text = say(editorText);
  const { board, selected } = editing;
  const special = specialsOf(board).get(selected);
  const specials: Record<Effect, Special | undefined> = {
    none: undefined,
    miss: 'miss',
    again: 'again',
    forward: Math.min(USUAL_DISTANCE, board.squares - selected),
    back: -Math.min(USUAL_DISTANCE, selected - 1 || 1),
  };
  return (
    <div class="field-row">
      <Select
        label={text.effect}
        value={effectOf(special)}
        options={EFFECTS.map((effect) => [effect, text.effects[effect]])}
        onChange={(effect) => editing.edit(() => withSpecial(board, selected, specials[effect]))}
      />
      {typeof special === 'number' && (
        <TextField
          label={text.distance}
          inputMode="numeric"
          value={Math.abs(special)}
          onChange={onNumber(editing, (count) =>
            withSpecial(board, selected, Math.abs(count) * Math.sign(special)),
          )}
        />
      )}
    </div>
  );
}

function QuestionFields({ editing }: FormProps): VNode | undefined {
  const { plan, board, selected } = editing;
  if (plan.course.rules.ask === 'turn' || selected === board.squares) return undefined;
  const index = listOf(plan).findIndex(({ square }) => square === selected);
  return (
    <QuestionEditor
      editing={editing}
      slot={{ index: index < 0 ? undefined : index, square: selected }}
      label={say(editorText).question}
    />
  );
}
