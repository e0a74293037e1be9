// `#/2048/analysis?board=CODE`: a board on which to try lines of play, with each move's chance.
// The address holds every line, and no game is saved.

import { signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import * as v from 'valibot';
import { goalFor, goalsFor } from '#2048/analysis/chances';
import { follow, lineTo, type Position } from '#2048/analysis/variations';
import type { GameModel } from '#2048/controller';
import { isFormation, typicalStart } from '#2048/endgame/formations';
import { formatWithLocks, hasLocks, LOCK, offeredMoves } from '#2048/endgame/position';
import { formatMove } from '#2048/formats/notation';
import { tileValue } from '#2048/rules/board';
import type { Cell } from '#2048/rules/gameboard';
import type { Direction } from '#2048/rules/lines';
import type { GameState, Move } from '#2048/rules/play';
import { slide } from '#2048/rules/slide';
import { freshSeed } from '#core/chance';
import { phrase } from '#i18n/text';
import { directionText } from '#locales/2048';
import { trainerText } from '#locales/endgame-trainer';
import { analysisText } from '#locales/position';
import { formatAddress, parseAddress, replaceAddress } from '#web/kit/address';
import { Button, ICONS, Icon } from '#web/kit/button';
import { Choice, Select } from '#web/kit/fields';
import { notify, warnOf } from '#web/kit/notices';
import { say } from '#web/kit/settings';
import { storedValue } from '#web/kit/storage';
import { Arrows } from '../coach/parts.tsx';
import { GameScreen, useGame } from '../game-screen.tsx';
import type { PageProps2048 } from '../types.ts';
import { CellButtons } from './cell-buttons.tsx';
import { MethodNote, MoveButtons, useChances, useTieBreak } from './chances.tsx';
import { drillAddress, linesAddress, parseLines, parseStudy, type Study } from './study.ts';
import './analysis.css';

const DRILL_ICON = 'M4 12a8 8 0 0 1 14-5l2 2M20 4v5h-5M20 12a8 8 0 0 1-14 5l-2-2M4 20v-5h5';
/** Safari refuses more than three changes of address a second. */
const ADDRESS_DELAY_MS = 350;

interface Shown {
  readonly position: Position;
  /** A move whose tile is still to be placed by hand, and the state after its slide. */
  readonly waiting?: { readonly direction: Direction; readonly state: GameState };
}

/** Walks the tree of lines. A move starts a line or follows one, and undo and redo step along it. */
class Explorer implements GameModel {
  readonly shown;
  /** The tile that is placed by hand, or 0 to leave it to chance. */
  readonly byHand = signal(0);

  constructor(position: Position) {
    this.shown = signal<Shown>({ position });
  }

  get state(): GameState {
    const { position, waiting } = this.shown.value;
    return (waiting ?? position).state;
  }

  play({ direction }: Move): ReturnType<GameModel['play']> {
    const { position, waiting } = this.shown.value;
    if (waiting) return undefined;
    if (this.byHand.value === 0) return this.visit(follow(position, { direction }))?.from;
    if (!offeredMoves(position.state.board).includes(direction)) return undefined;
    const { board, orders, gained } = slide(position.state.board, direction);
    this.shown.value = { position, waiting: { direction, state: { ...position.state, board } } };
    return { events: [{ kind: 'slid', direction, orders, gained }] };
  }

  placeTile(cell: Cell): void {
    const { position, waiting } = this.shown.value;
    const tile = { cell, value: this.byHand.value };
    this.visit(waiting && follow(position, { direction: waiting.direction, tile }));
  }

  undo(): boolean {
    const { position, waiting } = this.shown.value;
    return this.visit(waiting ? position : position.from?.position) !== undefined;
  }

  redo(): ReturnType<GameModel['play']> {
    const { position, waiting } = this.shown.value;
    const next = this.visit(position.next[0]);
    // From a move that waits for its tile, there is no move to animate.
    return waiting ? undefined : next?.from;
  }

  visit(position: Position | undefined): Position | undefined {
    if (position) this.shown.value = { position };
    return position;
  }
}

export function Page({ query, host }: PageProps2048): VNode {
  const text = say(analysisText);
  const opened = useMemo(() => open(query), []);
  const { explorer } = opened;
  const game = useGame(explorer);
  const chosenGoal = useSignal(opened.goal);
  const { byHand } = explorer;
  const { position, waiting } = explorer.shown.value;
  const { board, over } = position.state;
  const goal = chosenGoal.value ?? goalFor(board);
  const { at } = opened;
  const isEndgame = hasLocks(board);
  const goals = [...new Set([goal, ...goalsFor(board)])].sort((first, second) => second - first);
  const code = formatWithLocks(board);
  const findings = useChances({ board, goal, at });
  const tieBreak = useTieBreak(board, findings);
  const hasGoal = board.items.some((object) => object !== LOCK && tileValue(object) >= goal);
  useLayoutEffect(() => {
    host
      .markHinted(code)
      .then((marked) => marked && notify(phrase(analysisText, 'marked')), warnOf);
  }, [code]);
  useAddress(linesAddress({ goal: chosenGoal.value, at }, position));

  /** Unlike a key or a swipe, this replaces a move that waits for its tile. */
  const choose = (direction: Direction): void => {
    if (!offeredMoves(board).includes(direction)) return;
    explorer.visit(position);
    game.move(direction);
  };
  const visit = (other: Position): void => {
    if (other.from?.position !== position) return void explorer.visit(other);
    // Following its move again makes it the line that redo takes.
    follow(position, other.from.move);
    game.controller.redo();
  };
  const shortcuts = { undo: () => game.controller.undo(), redo: () => game.controller.redo() };

  return (
    <GameScreen
      game={game}
      locks={isEndgame ? say(trainerText).locked : undefined}
      hasDirectionButtons={false}
      shortcuts={shortcuts}
      title={text.title}
      tools={
        <Button
          label={text.edit}
          icon={ICONS.pencil}
          look="quiet"
          href={formatAddress('2048/position', { board: code })}
        />
      }
      header={
        <div class="field-row board-fields">
          <Select
            label={hasGoal && !at ? text.goalAgain : text.goal}
            value={goal}
            options={goals.map((tile) => [tile, String(tile)])}
            onChange={(tile) =>
              (chosenGoal.value = !isEndgame && tile === goalFor(board) ? undefined : tile)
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
              if (waiting) choose(waiting.direction);
            }}
          />
        </div>
      }
      overlay={
        <>
          {at && <Arrows size={board} reason={{ tiles: [at] }} />}
          {waiting && (
            <CellButtons
              board={waiting.state.board}
              onPress={(cell) => explorer.placeTile(cell)}
              onlyEmpty
            />
          )}
        </>
      }
      panel={
        <div class="analysis stack">
          <MoveButtons
            board={board}
            findings={findings}
            chosen={waiting?.direction}
            tieBreak={tieBreak}
            onPress={choose}
          />
          <div class="analysis-note status muted">
            <p role="status">{waiting ? text.place({ tile: byHand.value }) : over && text.over}</p>
            {!waiting &&
              !over &&
              (tieBreak ? <p>{text.tie({ goal })}</p> : <MethodNote findings={findings} />)}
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
              onClick={shortcuts.undo}
            />
            <Button
              label={text.forward}
              icon={ICONS.redo}
              iconOnly
              disabled={position.next.length === 0}
              onClick={shortcuts.redo}
            />
          </div>
          <Button
            look="primary"
            label={text.drill}
            icon={DRILL_ICON}
            disabled={over}
            href={over ? undefined : drillAddress({ goal, at }, position)}
          />
        </>
      }
    />
  );
}

/** The address that is about to replace the one `shown`. A reload may come before it does. */
const nextAddress = storedValue('analysis', v.object({ shown: v.string(), next: v.string() }));

function open(given: URLSearchParams): Omit<Study, 'board'> & { explorer: Explorer } {
  const stored = nextAddress.read();
  const query = stored?.shown === location.hash ? parseAddress(stored.next).query : given;
  const { board, ...study } = parseStudy(query);
  const root = isFormation(board) ? typicalStart(board, freshSeed()) : board;
  return { ...study, explorer: new Explorer(parseLines(root, query)) };
}

/** Updates the address a moment after each change, and at once before a link is followed. */
function useAddress(next: string): void {
  useLayoutEffect(() => {
    nextAddress.write({ shown: location.hash, next });
    const write = (): void => {
      if (location.hash.startsWith(formatAddress('2048/analysis'))) replaceAddress(next);
      nextAddress.write(undefined);
    };
    const timer = setTimeout(write, ADDRESS_DELAY_MS);
    const beforeLink = ({ target }: Event): void => {
      if (target instanceof Element && target.closest('a')) write();
    };
    addEventListener('click', beforeLink, true);
    return () => {
      clearTimeout(timer);
      nextAddress.write(undefined);
      removeEventListener('click', beforeLink, true);
    };
  }, [next]);
}

/** A longer line shows only its start and its last moves. */
const MOVES_SHOWN = 40;

interface LinesProps {
  readonly position: Position;
  readonly onVisit: (position: Position) => void;
}

/** The moves that led here, and then the first move of each line that has been tried from here. */
function Lines({ position, onVisit }: LinesProps): VNode {
  const text = say(analysisText);
  const list = useRef<HTMLDivElement>(null);
  const [start, ...played] = lineTo(position);
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>('[aria-current="true"]');
    list.current?.scrollTo({ left: (current?.offsetLeft ?? 0) - list.current.clientWidth / 3 });
  }, [position]);
  const chip = (to: Position, look?: string): VNode => {
    const move = to.from?.move;
    return (
      <button
        key={`${to.state.moves} ${move && formatMove(move)}`}
        type="button"
        class={`sunken row gap-0 display ${look ?? ''}${to.next.length > 1 ? ' fork' : ''}`}
        aria-current={to === position}
        aria-label={
          move &&
          text.move({
            number: to.state.moves,
            direction: say(directionText)[move.direction],
            tile: move.tile.value,
            row: move.tile.cell.row + 1,
            column: move.tile.cell.column + 1,
          })
        }
        onClick={() => onVisit(to)}
      >
        {move ? (
          <>
            <Icon path={ICONS[move.direction]} />
            {formatMove(move).slice(1).replace(/\d/, '$& ')}
          </>
        ) : (
          text.start
        )}
      </button>
    );
  };
  return (
    <div ref={list} class="lines row gap-1" role="group" aria-label={text.lines}>
      {[start, ...played.slice(-MOVES_SHOWN)].map((to) => chip(to))}
      {position.next.map((to) => chip(to, 'tried'))}
      {played.length + position.next.length === 0 && <span class="muted">{text.invitation}</span>}
    </div>
  );
}
