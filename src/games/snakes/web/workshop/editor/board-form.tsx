import type { VNode } from 'preact';
import { LIMITS } from '#core/limits';
import { editorText } from '#locales/workshop';
import { parseNumber } from '#snakes/formats/typed-number';
import { type Board, checkSquare, createBoard } from '#snakes/rules/board';
import { TextField } from '#snakes/web/setup/text-field';
import { Button } from '#web/kit/button';
import { ICONS } from '#web/kit/icon';
import { Problem } from '#web/kit/problem';
import { say } from '#web/kit/settings';
import { describeJump, type Editing } from './editing.ts';
import { jumpAt, resized, withJump, withLabel } from './edits.ts';

/** All that can be done on the board can be typed here too. */
export function BoardForm({ editing }: { readonly editing: Editing }): VNode {
  const text = say(editorText);
  const { board, selected, refusal } = editing;
  const typed = (change: (value: string) => Board) => (value: string) =>
    editing.edit(() => change(value), true);
  const choose = (value: string): Board => {
    const square = parseNumber(value);
    checkSquare(square, board.squares);
    editing.select(square);
    return board;
  };
  const from = jumpAt(board, selected);
  const to = from && board.jumps.get(from);
  return (
    <div class="stack">
      <div class="field-row">
        <TextField
          label={text.square}
          inputMode="numeric"
          value={selected}
          onChange={typed(choose)}
        />
        <TextField
          label={text.leadsTo}
          inputMode="numeric"
          placeholder={text.nowhere}
          value={board.jumps.get(selected) ?? ''}
          onChange={typed((end) =>
            withJump(board, selected, end.trim() ? parseNumber(end) : undefined),
          )}
        />
        {from && to && (
          <Button
            label={text.remove({ jump: describeJump(from, to) })}
            icon={ICONS.trash}
            iconOnly
            onClick={() => editing.edit(() => withJump(board, from), true)}
          />
        )}
      </div>
      <TextField
        label={text.label}
        placeholder={text.labelHint}
        maxLength={LIMITS.labelLength}
        value={board.labels.get(selected) ?? ''}
        onChange={typed((words) => withLabel(board, selected, words))}
      />
      <hr />
      <TextField
        label={text.title}
        maxLength={LIMITS.titleLength}
        value={board.title}
        onChange={typed((title) => createBoard({ ...board, title: title.trim() }))}
      />
      <div class="field-row">
        <TextField
          label={text.squares}
          inputMode="numeric"
          value={board.squares}
          onChange={typed((squares) => resized(board, parseNumber(squares)))}
        />
        <TextField
          label={text.columns}
          inputMode="numeric"
          value={board.columns}
          onChange={typed((columns) => createBoard({ ...board, columns: parseNumber(columns) }))}
        />
      </div>
      <Problem text={refusal.value?.inForm ? refusal.value.reason : undefined} />
      <p class="editor-keys muted small">{text.keys}</p>
    </div>
  );
}
