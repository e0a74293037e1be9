import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { goalsFor, nextLargeTile } from '#2048/analysis/goal';
import {
  follow,
  formatVariations,
  LONGEST_VARIATIONS,
  lineTo,
  type Position,
  parseVariations,
} from '#2048/analysis/variations';
import { formatBoard } from '#2048/formats/position';
import { largestTile } from '#2048/rules/board';
import type { Cell } from '#2048/rules/gameboard';
import type { Direction } from '#2048/rules/lines';
import type { GameEvent } from '#2048/rules/play';
import { slide } from '#2048/rules/slide';
import { phrase } from '#i18n/text';
import { analysisText } from '#locales/position';
import { formatAddress, replaceAddress } from '#web/kit/address';
import { BoardScreen } from '#web/kit/board-screen';
import { Button } from '#web/kit/button';
import { Choice, Select } from '#web/kit/fields';
import { ICONS } from '#web/kit/icon';
import { notify, warnOf } from '#web/kit/notices';
import { say } from '#web/kit/settings';
import { ShownBoard } from '../board/board.tsx';
import { PENCIL_ICON } from '../icons.ts';
import type { PageProps2048 } from '../types.ts';
import { CellButtons } from './cell-buttons.tsx';
import { MethodNote, MoveButtons, useChances } from './chances.tsx';
import { Lines } from './lines.tsx';
import { parseStudy, useCommands } from './study.ts';
import './analysis.css';

const DRILL_ICON = 'M4 12a8 8 0 0 1 14-5l2 2M20 4v5h-5M20 12a8 8 0 0 1-14 5l-2-2M4 20v-5h5';
/** Safari refuses more than three changes of address a second. */
const ADDRESS_DELAY_MS = 350;

interface Shown {
  readonly position: Position;
  /** What led here from the board that was shown before. */
  readonly events?: readonly GameEvent[];
  /** A move that has been made, and waits for its tile to be placed by hand. */
  readonly waiting?: Direction;
}

/** `#/2048/analysis?board=CODE`. The address keeps every line, and no game is saved. */
export function Page({ query, host }: PageProps2048): VNode {
  const text = say(analysisText);
  const opened = useMemo(() => open(query), []);
  const shown = useSignal(opened.shown);
  const chosenGoal = useSignal(opened.goal);
  /** The tile that is placed by hand, or 0 to leave it to chance. */
  const byHand = useSignal(0);
  const { position, events, waiting } = shown.value;
  const { board, over } = position.state;
  const goal = chosenGoal.value ?? nextLargeTile(board);
  const goals = [...new Set([goal, ...goalsFor(board)])].sort((first, second) => second - first);
  const code = formatBoard(board);
  const findings = useChances(board, goal);
  useLayoutEffect(() => {
    host
      .markHinted(code)
      .then((marked) => marked && notify(phrase(analysisText, 'marked')), warnOf);
  }, [code]);
  useAddress(position, chosenGoal.value);

  const move = (direction: Direction): void => {
    const from = shown.value.position;
    if (slide(from.state.board, direction).orders.length === 0) return;
    const next = byHand.value === 0 ? follow(from, { direction }) : undefined;
    const events = shown.value.waiting ? undefined : next?.from?.events;
    shown.value = next ? { position: next, events } : { position: from, waiting: direction };
  };
  const place = (cell: Cell): void => {
    const tile = { cell, value: byHand.value };
    const next = waiting && follow(position, { direction: waiting, tile });
    if (next) shown.value = { position: next };
  };
  const visit = (other: Position | undefined): void => {
    const isNext = !waiting && other?.from?.position === position;
    if (other) shown.value = { position: other, events: isNext ? other.from?.events : undefined };
  };
  const back = (): void => visit(waiting ? position : position.from?.position);
  const forward = (): void => visit(position.next[0]);
  const onSwipe = useCommands((command) => {
    if (command === 'undo') back();
    else if (command === 'redo') forward();
    else if (!waiting) move(command);
  });
  const slid = waiting && slide(board, waiting).board;

  return (
    <BoardScreen
      title={text.title}
      tools={
        <Button
          label={text.edit}
          icon={PENCIL_ICON}
          look="quiet"
          href={formatAddress('2048/position', { board: code })}
        />
      }
      header={
        <div class="field-row analysis-fields">
          <Select
            label={goal > largestTile(board) ? text.goal : text.goalAgain}
            value={goal}
            options={goals.map((tile) => [tile, String(tile)])}
            onChange={(tile) =>
              (chosenGoal.value = tile === nextLargeTile(board) ? undefined : tile)
            }
          />
          <Choice
            label={text.newTile}
            value={byHand.value}
            options={[
              [0, text.byChance],
              [2, '2'],
              [4, '4'],
            ]}
            onChange={(value) => {
              byHand.value = value;
              if (waiting) move(waiting);
            }}
          />
        </div>
      }
      board={
        <ShownBoard board={slid ?? board} events={events}>
          {slid && <CellButtons board={slid} onPress={place} onlyEmpty />}
        </ShownBoard>
      }
      aspect={board.columns / board.rows}
      panel={
        <div class="analysis">
          <MoveButtons board={board} findings={findings} chosen={waiting} onPress={move} />
          <div class="analysis-note">
            <p role="status">{slid ? text.place({ tile: byHand.value }) : over && text.over}</p>
            {!slid && !over && <MethodNote findings={findings} />}
          </div>
          <Lines position={position} onVisit={visit} />
        </div>
      }
      controls={
        <>
          <div class="button-pair">
            <Button
              label={text.back}
              icon={ICONS.undo}
              disabled={!waiting && !position.from}
              onClick={back}
            />
            <Button
              label={text.forward}
              icon={ICONS.redo}
              iconOnly
              disabled={position.next.length === 0}
              onClick={forward}
            />
          </div>
          <Button
            look="primary"
            label={text.drill}
            icon={DRILL_ICON}
            disabled={over}
            href={over ? undefined : formatAddress('2048/drill', { board: code, goal })}
          />
        </>
      }
      onSwipe={onSwipe}
    />
  );
}

function open(query: URLSearchParams): { shown: Shown; goal?: number } {
  const { board, goal } = parseStudy(query);
  const at = query.has('at') ? Number(query.get('at')) : undefined;
  return { shown: { position: parseVariations(board, query.get('moves') ?? '', at) }, goal };
}

/** It is brought up to date a moment after each change, and at once before a link is followed. */
function useAddress(position: Position, goal: number | undefined): void {
  useLayoutEffect(() => {
    const write = (): void => {
      if (!location.hash.startsWith(formatAddress('2048/analysis'))) return;
      const { moves, at } = formatVariations(position);
      const hasLines = moves !== '' && moves.length <= LONGEST_VARIATIONS;
      const board = formatBoard((hasLines ? lineTo(position)[0] : position).state.board);
      replaceAddress(
        formatAddress('2048/analysis', { board, goal, ...(hasLines && { moves, at }) }),
      );
    };
    const timer = setTimeout(write, ADDRESS_DELAY_MS);
    const beforeLink = ({ target }: Event): void => {
      if (target instanceof Element && target.closest('a')) write();
    };
    addEventListener('click', beforeLink, true);
    return () => {
      clearTimeout(timer);
      removeEventListener('click', beforeLink, true);
    };
  }, [position, goal]);
}
