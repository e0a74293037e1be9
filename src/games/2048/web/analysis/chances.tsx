// What the analysis board and Drill share: each move's chance of the goal.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Chances, type MoveChance, withLeast } from '#2048/analysis/chances';
import { valueOf } from '#2048/coach/grading';
import { formatExact } from '#2048/endgame/grades';
import { type EndgamePosition, hasLocks, keyOf, offeredMoves } from '#2048/endgame/position';
import { endgamesIn } from '#2048/endgame/stretches';
import type { Advice } from '#2048/engine/advisor';
import { formatBoard } from '#2048/formats/notation';
import type { Board } from '#2048/rules/board';
import type { Direction } from '#2048/rules/lines';
import { formatNumber } from '#i18n/language';
import { directionText } from '#locales/2048';
import { chanceText } from '#locales/position';
import { valueText } from '#locales/review';
import { Button, ICONS, Icon } from '#web/kit/button';
import { language, say } from '#web/kit/settings';
import { engine } from '../coach/client.ts';
import { DialogButton, Meter, PreparationMeter, shortfall } from '../coach/parts.tsx';
import type { EndgameAnswer } from '../endgames/jobs.ts';
import { SolveOffer, useEndgames } from '../endgames/solving.tsx';
import { DIRECTION_ROW } from '../game-screen.tsx';
import { studyAddress } from './study.ts';

export interface Findings {
  readonly chances?: Chances;
  /** The share of an exact solve that is done. */
  readonly solved?: number;
  readonly isFinal?: boolean;
  /** The endgame that the board is, or that it can be taken for, and what its table says. */
  readonly endgame?: {
    readonly position: EndgamePosition;
    readonly answer?: EndgameAnswer;
    readonly isLocked: boolean;
  };
}

/** What has been found so far for this position and goal, and never for an earlier one. */
export function useChances(study: EndgamePosition): Findings {
  const isLocked = hasLocks(study.board);
  const position = isLocked
    ? study
    : endgamesIn(study.board).find(({ goal }) => goal === study.goal);
  const [answer] = useEndgames(position ? [position] : []);
  const found = useEngineChances(isLocked ? undefined : study);
  if (!position) return found;
  const endgame = { position, answer, isLocked };
  if (!answer?.chances)
    return { ...found, isFinal: isLocked ? answer !== undefined : found.isFinal, endgame };
  if (!isLocked) return { ...found, chances: withLeast(found.chances, answer.chances), endgame };
  const moves = Object.entries(answer.chances).map(([direction, chance]) => ({
    direction: direction as Direction,
    chance,
    margin: 0,
  }));
  return { chances: { method: 'exact', moves }, isFinal: true, endgame };
}

function useEngineChances(study: EndgamePosition | undefined): Findings {
  const question = study ? keyOf(study) : '';
  const answers = useSignal<Readonly<Record<string, Findings>>>({});
  useLayoutEffect(() => {
    const { isFinal, chances } = answers.peek()[question] ?? {};
    if (!study || (isFinal && !chances?.isRough)) return undefined;
    const update = (findings: Findings): void => {
      answers.value = { ...answers.peek(), [question]: findings };
    };
    return engine.watch(
      'chances',
      { code: formatBoard(study.board), goal: study.goal },
      {
        onProgress: (news) =>
          update(typeof news === 'number' ? { solved: news } : { chances: news }),
        onResult: (chances) => update({ chances, isFinal: true }),
        onFailure: () => update({ isFinal: true }),
      },
    );
  }, [question, engine.retries.value]);
  return answers.value[question] ?? {};
}

/** After this many games, moves that have never lost are too close to tell apart by their chances. */
const TELLING_GAMES = 30;

/** Where every move is all but sure of the goal, this gives the engine's values, which still differ. */
export function useTieBreak(board: Board, { chances, endgame }: Findings): Advice | undefined {
  const code = formatBoard(board);
  const latest = useSignal<{ code: string; advice: Advice }>();
  const { moves = [], games = TELLING_GAMES } = chances ?? {};
  const isTie =
    !endgame &&
    games >= TELLING_GAMES &&
    moves.length > 1 &&
    moves.every(({ chance }) => chance > 0.999);
  useLayoutEffect(() => {
    if (!isTie) return undefined;
    return engine.watch('advise', code, {
      onResult: (advice) => (latest.value = { code, advice }),
    });
  }, [code, isTie]);
  return isTie && latest.value?.code === code ? latest.value.advice : undefined;
}

/** The moves whose chance has a figure yet. */
export function knownMoves({ chances }: Findings): readonly MoveChance[] {
  return chances?.moves.filter(({ margin }) => margin < 1) ?? [];
}

/** An estimate claims no decimals. */
export function formatChance({ chance, margin, isLeast }: MoveChance, digits = 1): string {
  if (margin > 0) return formatNumber(chance, language.value, { style: 'percent' });
  if (!isLeast) return formatExact(chance, language.value, digits);
  const scale = 100 * 10 ** digits;
  return `≥${formatExact(Math.floor(chance * scale) / scale, language.value, digits)}`;
}

export function formatMargin({ margin }: MoveChance): string {
  return margin > 0 ? `±${Math.ceil(100 * margin)}` : '';
}

interface MoveButtonsProps {
  readonly board: Board;
  readonly findings: Findings;
  /** The move that waits for its tile. */
  readonly chosen?: Direction;
  /** Shown in place of the chances. */
  readonly tieBreak?: Advice;
  readonly onPress: (direction: Direction) => void;
}

/** A move is highlighted only if, within the margins, no other can be better. */
export function MoveButtons({
  board,
  findings,
  chosen,
  tieBreak,
  onPress,
}: MoveButtonsProps): VNode {
  const text = say(chanceText);
  const legal = offeredMoves(board);
  const known = knownMoves(findings);
  const isBest = (move: MoveChance): boolean =>
    known.length === legal.length &&
    move.chance > 0 &&
    known.every(
      (other) => other === move || move.chance - move.margin >= other.chance + other.margin,
    );
  const figuresOf = (move: MoveChance): { figure: string; detail?: string; isBest: boolean } => {
    if (!tieBreak) {
      return {
        figure: formatChance(move, hasLocks(board) ? 2 : 1),
        detail: formatMargin(move),
        isBest: isBest(move),
      };
    }
    const isChoice = move.direction === tieBreak.best;
    const behind = shortfall(tieBreak.moves, valueOf(tieBreak.moves, move.direction));
    return { figure: isChoice ? say(valueText).best : behind, isBest: isChoice };
  };
  return (
    <div class="move-boxes" role="group" aria-label={text.moves}>
      {DIRECTION_ROW.map((direction) => {
        const move = known.find((each) => each.direction === direction);
        const figures = move && figuresOf(move);
        const isLegal = legal.includes(direction);
        return (
          <button
            key={direction}
            type="button"
            class={`centered ${isLegal ? 'raised' : 'sunken muted'}${figures?.isBest ? ' highlighted' : ''}`}
            aria-current={direction === chosen}
            aria-disabled={!isLegal}
            onClick={() => onPress(direction)}
          >
            <Icon path={ICONS[direction]} />
            <span class="unseen">{say(directionText)[direction]} </span>
            <span>
              <b class="display numeric">
                {figures?.figure ?? (isLegal && !findings.isFinal && '…')}
              </b>{' '}
              <small>{isLegal ? figures?.detail : text.blocked}</small>
            </span>
          </button>
        );
      })}
    </div>
  );
}

/** Whether the figures are exact or estimated, and by what. */
export function MethodNote({ findings }: { readonly findings: Findings }): VNode {
  const { endgame } = findings;
  if (!endgame) return <EngineNote findings={findings} />;
  const text = say(chanceText);
  const { position, answer } = endgame;
  if (endgame.isLocked) {
    return answer?.chances ? (
      <Note label={text.exact} detail={text.lockedPlay} />
    ) : (
      <SolveOffer {...endgame} />
    );
  }
  const hasLeast = findings.chances?.moves.some(({ isLeast }) => isLeast);
  if (findings.chances?.isRough && !hasLeast) return <EngineNote findings={findings} />;
  return (
    <div class="row compact">
      <div class="grow">
        {hasLeast ? (
          <Note label={text.atLeast} detail={text.leavingLarge} />
        ) : (
          <EngineNote findings={findings} />
        )}
      </div>
      {answer?.chances && <Button label={text.lock} href={studyAddress('analysis', position)} />}
      {answer?.cost && (
        <DialogButton look="plain" label={text.makeExact} title={text.makeExact}>
          {() => (
            <>
              <p>{text.aboutLocking({ goal: position.goal })}</p>
              <SolveOffer {...endgame} />
            </>
          )}
        </DialogButton>
      )}
    </div>
  );
}

function EngineNote({ findings }: { readonly findings: Findings }): VNode {
  const text = say(chanceText);
  const { chances, solved, isFinal } = findings;
  if (chances?.method === 'exact') return <Note label={text.exact} detail={text.perfectPlay} />;
  if (chances?.games && chances.isRough) {
    return (
      <div class="row compact">
        <p class="grow problem">{text.rough}</p>
        <Button label={text.tryAgain} onClick={() => engine.retry()} />
      </div>
    );
  }
  if (chances?.games) {
    return <Note label={text.estimated} detail={text.engineGames({ games: chances.games })} />;
  }
  if (isFinal) return <p>{chances ? text.tooFar : text.failed}</p>;
  return solved === undefined ? <PreparationMeter /> : <Meter label={text.solving} done={solved} />;
}

function Note({ label, detail }: { readonly label: string; readonly detail: string }): VNode {
  return (
    <p>
      <strong>{label}</strong> {detail}
    </p>
  );
}
