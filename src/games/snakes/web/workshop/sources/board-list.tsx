import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { sourceText } from '#locales/workshop';
import { describeContents } from '#snakes/formats/rule-words';
import { createBoard } from '#snakes/rules/board';
import { BUILT_IN_BOARDS } from '#snakes/rules/built-in';
import { type Course, createCourse } from '#snakes/rules/house-rules';
import { Drawing } from '#snakes/web/board/drawing';
import { boardName } from '#snakes/web/board-name';
import { deleteBoard, type Revision, readKeptBoards } from '#snakes/web/kept-boards';
import { Button } from '#web/kit/button';
import { ICONS } from '#web/kit/icon';
import { language, say } from '#web/kit/settings';
import './sources.css';

const BLANK = createBoard({ squares: 36 });
/** A larger board is a blur at this size, and slow to draw. */
const LARGEST_THUMBNAIL = 225;

interface BoardListProps {
  readonly onChoose: (course: Course, revision?: Revision) => void;
}

export function BoardList({ onChoose }: BoardListProps): VNode {
  const text = say(sourceText);
  const deletions = useSignal(0);
  const doubted = useSignal<string>();
  const { boards, unreadable } = useMemo(readKeptBoards, [deletions.value]);
  /** It takes two presses, since nothing brings a board back. */
  const deleter = (id: string, name: string): VNode => (
    <Button
      label={doubted.value === id ? text.confirm : text.delete({ name })}
      icon={ICONS.trash}
      iconOnly={doubted.value !== id}
      look={doubted.value === id ? 'plain' : 'quiet'}
      onClick={() => {
        if (doubted.value === id) {
          deleteBoard(id);
          deletions.value++;
        }
        doubted.value = id;
      }}
    />
  );
  return (
    <>
      <h3>{text.startFrom}</h3>
      <div class="starters">
        {[BLANK, ...BUILT_IN_BOARDS.values()].map((board) => (
          <button
            key={board.title}
            type="button"
            class="board-choice"
            onClick={() => onChoose(createCourse(board))}
          >
            <Drawing board={board} />
            <b>{board === BLANK ? text.blank : boardName(board)}</b>
          </button>
        ))}
      </div>
      <h3>{text.kept}</h3>
      {boards.length === 0 && <p class="muted">{text.noneKept}</p>}
      {boards.map((kept) => {
        const { board } = kept.course;
        return (
          <div key={kept.id} class="kept-row">
            <button type="button" class="board-choice" onClick={() => onChoose(kept.course, kept)}>
              {board.squares <= LARGEST_THUMBNAIL && <Drawing board={board} />}
              <span>
                <b>{boardName(board)}</b>{' '}
                <small class="muted">{describeContents(board, language.value)}</small>
              </span>
            </button>
            {deleter(kept.id, boardName(board))}
          </div>
        );
      })}
      {unreadable.map(({ id, error }) => (
        <div key={id} class="kept-row">
          <p class="problem small">{say(error.text)}</p>
          {deleter(id, text.unreadable)}
        </div>
      ))}
    </>
  );
}
