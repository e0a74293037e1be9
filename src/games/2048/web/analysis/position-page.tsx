// `#/2048/position`: sets up a position tile by tile or from a code, to play or to analyse.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { readsAsEndgame } from '#2048/endgame/position';
import { formatBoard, formatLink, parseBoard, parseLink } from '#2048/formats/notation';
import { type Board, EMPTY, emptyBoard, largestTile, tile, tileValue } from '#2048/rules/board';
import type { Cell, Size } from '#2048/rules/gameboard';
import { checkOptions, type GameOptions, openingBoard } from '#2048/rules/play';
import { legalMoves } from '#2048/rules/slide';
import { tileFace } from '#2048/web/board/board';
import { ShownBoard } from '#2048/web/board/shown-board';
import { SideSelects } from '#2048/web/dialogs';
import { analysisAddress } from '#2048/web/link-buttons';
import type { PageProps2048 } from '#2048/web/types';
import type { Localized } from '#i18n/text';
import { playText } from '#locales/2048';
import { menuText } from '#locales/2048-menu';
import { positionText } from '#locales/position';
import { formatAddress, replaceAddress } from '#web/kit/address';
import { BoardScreen } from '#web/kit/board-screen';
import { Button, ICONS, Icon } from '#web/kit/button';
import { Field } from '#web/kit/fields';
import { explain } from '#web/kit/notices';
import { GamesButton } from '#web/kit/page-frame';
import { say } from '#web/kit/settings';
import { CellButtons } from './cell-buttons.tsx';
import './analysis.css';

/** The code stays as it was typed. The board is that of the last code that could be read. */
interface Draft {
  readonly board: Board;
  readonly code: string;
  readonly problem?: Localized;
}

/** It takes the same query as a game. */
export function Page({ query, host }: PageProps2048): VNode {
  const text = say(positionText);
  const opened = useMemo(() => parseLink(query), []);
  const draft = useSignal<Draft>(draftOf(openingBoard(opened)));
  const brush = useSignal(2);
  const { board, code, problem } = draft.value;
  const optionsFor = (start: Board): GameOptions =>
    checkOptions({ board: start, target: opened.target });
  const change = (next: Draft): void => {
    draft.value = next;
    replaceAddress(formatAddress('2048/position', formatLink(optionsFor(next.board))));
  };
  const paint = (cell: Cell): void => {
    const erases = brush.value === 0 || brush.value === tileValue(board.get(cell));
    change(draftOf(board.with(cell, erases ? EMPTY : tile(brush.value))));
  };
  const isEmpty = largestTile(board) === 0;
  const isEndgame = readsAsEndgame(board);
  const canMove = legalMoves(board).length > 0;
  const isReady = canMove && problem === undefined;
  const readiness = canMove ? text[isEndgame ? 'locked' : 'ready'] : text.stuck;
  return (
    <BoardScreen
      title={say(menuText).setUp}
      tools={<GamesButton />}
      header={
        <div class="field-row board-fields">
          <Field label={text.code}>
            <textarea
              rows={1}
              value={code}
              spellcheck={false}
              autocapitalize="off"
              aria-invalid={problem !== undefined}
              onInput={({ currentTarget }) => change(readDraft(currentTarget.value, board))}
            />
          </Field>
          <SideSelects size={board} onChange={(size) => change(draftOf(resized(board, size)))} />
        </div>
      }
      board={
        <ShownBoard board={board}>
          <CellButtons board={board} onPress={paint} />
        </ShownBoard>
      }
      aspect={board.columns / board.rows}
      panel={
        <>
          <Palette value={brush.value} onChange={(value) => (brush.value = value)} />
          <p role="status" class={`analysis-note status ${problem ? 'problem' : 'muted'}`}>
            {(problem && say(problem)) ?? (isEmpty ? text.instructions : readiness)}
          </p>
        </>
      }
      controls={
        <>
          <Button
            label={text.clear}
            icon={ICONS.trash}
            onClick={() => change(draftOf(emptyBoard(board)))}
          />
          <Button
            look={isEndgame ? 'primary' : 'plain'}
            label={say(playText).analyse}
            disabled={!isReady}
            href={isReady ? analysisAddress(board) : undefined}
          />
          <Button
            look={isEndgame ? 'plain' : 'primary'}
            label={text.play}
            disabled={!isReady}
            onClick={() => host.start(optionsFor(board))}
          />
        </>
      }
    />
  );
}

function draftOf(board: Board): Draft {
  return { board, code: largestTile(board) === 0 ? '' : formatBoard(board) };
}

function readDraft(code: string, earlier: Board): Draft {
  try {
    return { code, board: code.trim() === '' ? emptyBoard(earlier) : parseBoard(code) };
  } catch (error) {
    return { code, board: earlier, problem: explain(error) };
  }
}

/** The tiles that still fit keep their cells. */
function resized(board: Board, size: Size): Board {
  const empty = emptyBoard(size);
  const kept = empty.cellsWhere(() => true).filter((cell) => board.contains(cell));
  return empty.withAll(kept.map((cell) => [cell, board.get(cell)]));
}

/** The empty cell, then every tile that a 4x4 game can make. Larger ones need a code. */
const PALETTE = Array.from({ length: 18 }, (_, exponent) => exponent && 2 ** exponent);

interface PaletteProps {
  /** 0 empties a cell. */
  readonly value: number;
  readonly onChange: (value: number) => void;
}

function Palette({ value: chosen, onChange }: PaletteProps): VNode {
  const text = say(positionText);
  return (
    <div class="palette" role="radiogroup" aria-label={text.tile}>
      {PALETTE.map((value) => (
        <label
          key={value}
          class={`centered ${tileFace(value).className}`}
          style={{ '--length': String(value).length }}
        >
          <input
            type="radio"
            class="covering"
            name="tile"
            aria-label={String(value || text.empty)}
            checked={value === chosen}
            onChange={() => onChange(value)}
          />
          {value || <Icon path={ICONS.close} />}
        </label>
      ))}
    </div>
  );
}
