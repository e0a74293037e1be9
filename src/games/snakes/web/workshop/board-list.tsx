// Boards: the boards to start from, and the saved ones.
import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { sourceText } from '#locales/workshop';
import { describeContents } from '#snakes/formats/rule-words';
import { type Board, BUILT_IN_BOARDS, createBoard } from '#snakes/rules/board';
import { createCourse, shownBoard } from '#snakes/rules/house-rules';
import { Drawing } from '#snakes/web/board/drawing';
import { boardName } from '#snakes/web/board/words';
import { deleteBoard, readSavedBoards, type SavedBoards } from '#snakes/web/saved-boards';
import { Button, ICONS, IconButton } from '#web/kit/button';
import { warnOf } from '#web/kit/notices';
import { language, say } from '#web/kit/settings';
import { Draft } from './draft.ts';

const BLANK = createBoard({ squares: 36 });
/** A larger board is a blur at this size, and slow to draw. */
const LARGEST_THUMBNAIL = 225;

/** A board that was deleted on this visit to the workshop, and can still be brought back. */
export interface Deleted {
  readonly id: string;
  readonly name: string;
  readonly changed: number;
  readonly restore: () => void;
}

interface BoardListProps {
  readonly deleted: Signal<readonly Deleted[]>;
  readonly onOpen: (draft: Draft) => void;
}

export function BoardList({ deleted, onOpen }: BoardListProps): VNode {
  const text = say(sourceText);
  const { boards, unreadable } = useMemo(readSavedBoards, [deleted.value]);
  const list = useRef<HTMLDivElement>(null);
  const touched = useRef('');
  // The button that was pressed has gone, so the focus moves to the one that replaces it.
  useLayoutEffect(() => {
    const row = list.current?.children[rows.findIndex(({ id }) => id === touched.current)];
    row?.querySelector('button')?.focus();
  }, [deleted.value]);
  const bin = (id: string, name: string, changed = 0): VNode => (
    <IconButton
      label={text.delete({ name })}
      icon={ICONS.trash}
      onClick={() => {
        touched.current = id;
        deleted.value = [...deleted.value, { id, name, changed, restore: deleteBoard(id) }];
      }}
    />
  );
  const undo = (gone: Deleted): void => {
    try {
      gone.restore();
      touched.current = gone.id;
      deleted.value = deleted.value.filter((other) => other !== gone);
    } catch (error) {
      warnOf(error);
    }
  };
  // A deleted board's row stays, so that no other bin moves under the finger.
  const rows = [
    ...boards.map((saved) => ({
      ...saved,
      cells: [
        <SavedBoardButton saved={saved} onOpen={onOpen} />,
        bin(saved.id, boardName(saved.course.board), saved.changed),
      ],
    })),
    ...unreadable.map(({ id, error }) => ({
      id,
      changed: 0,
      cells: [<p class="problem small grow">{say(error.text)}</p>, bin(id, text.unreadable)],
    })),
    ...deleted.value.map((gone) => ({
      ...gone,
      cells: [
        <div class="row muted wrapped">
          <Button label={text.restore} icon={ICONS.undo} onClick={() => undo(gone)} />
          <p role="alert">{text.deleted({ name: gone.name })}</p>
        </div>,
      ],
    })),
  ].sort((first, second) => second.changed - first.changed || first.id.localeCompare(second.id));
  return (
    <>
      <h3>{text.startFrom}</h3>
      <div class="starters columns gap-0">
        {[BLANK, ...BUILT_IN_BOARDS.values()].map((board) => (
          <button
            key={board.title}
            type="button"
            class="pressable stack gap-1 status wrapped"
            onClick={() => onOpen(new Draft({ course: createCourse(board) }))}
          >
            <Thumbnail board={board} />
            <b class="display">{board === BLANK ? text.blank : boardName(board)}</b>
          </button>
        ))}
      </div>
      <h3>{text.saved}</h3>
      {rows.length === 0 && <p class="muted">{text.noneSaved}</p>}
      <div ref={list} class="saved-boards stack gap-1">
        {rows.map(({ id, cells }) => (
          <div key={id} class="row gap-0">
            {cells}
          </div>
        ))}
      </div>
    </>
  );
}

function SavedBoardButton({
  saved,
  onOpen,
}: Pick<BoardListProps, 'onOpen'> & { readonly saved: SavedBoards['boards'][number] }): VNode {
  const { board } = saved.course;
  const date = new Date(saved.changed).toLocaleString(language.value, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return (
    <button
      type="button"
      class="pressable row grow wrapped"
      onClick={() => onOpen(new Draft(saved, saved))}
    >
      {board.squares <= LARGEST_THUMBNAIL && <Thumbnail board={shownBoard(saved.course)} />}
      <span class="stack gap-0">
        <b class="display">{boardName(board)}</b>{' '}
        <small class="muted">{describeContents(board, language.value)}</small>{' '}
        <small class="muted">{date}</small>
      </span>
    </button>
  );
}

function Thumbnail({ board }: { readonly board: Board }): VNode {
  return (
    <span class="board-box">
      <Drawing board={board} />
    </span>
  );
}
