// What the analysis board and Drill share: a position and a goal, and each move's chance of it.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Chances, MoveChance } from '#2048/analysis/chances';
import { formatBoard, parseLink, parseTile } from '#2048/formats/notation';
import type { Board } from '#2048/rules/board';
import type { Direction } from '#2048/rules/lines';
import { checkTarget, newGame } from '#2048/rules/play';
import { legalMoves } from '#2048/rules/slide';
import { within } from '#core/input-error';
import { formatNumber } from '#i18n/language';
import { directionText } from '#locales/2048';
import { chanceText } from '#locales/position';
import { ICONS, Icon } from '#web/kit/button';
import { language, say } from '#web/kit/settings';
import { engine } from '../coach/client.ts';
import { Meter, PreparationMeter } from '../coach/parts.tsx';
import { DIRECTION_ROW } from '../game-screen.tsx';

/** The position and the goal in an address. Without a position, it is a random opening. */
export function parseStudy(query: URLSearchParams): { board: Board; goal?: number } {
  const goal = query.get('goal');
  return {
    board: newGame(parseLink(query)).board,
    goal: goal === null ? undefined : within({ named: 'goal' }, () => checkTarget(parseTile(goal))),
  };
}

interface Findings {
  readonly chances?: Chances;
  /** The share of an exact solve that is done. */
  readonly solved?: number;
  readonly isFinal?: boolean;
}

/** What the engine has found so far for this position and goal, and never for an earlier one. */
export function useChances(board: Board, goal: number): Findings {
  const code = formatBoard(board);
  const question = `${code} ${goal}`;
  const answers = useSignal<Readonly<Record<string, Findings>>>({});
  useLayoutEffect(() => {
    if (answers.peek()[question]?.isFinal) return undefined;
    const update = (findings: Findings): void => {
      answers.value = { ...answers.peek(), [question]: findings };
    };
    return engine.watch(
      'chances',
      { code, goal },
      {
        onProgress: (news) =>
          update(typeof news === 'number' ? { solved: news } : { chances: news }),
        onResult: (chances) => update({ chances, isFinal: true }),
        onFailure: () => update({ isFinal: true }),
      },
    );
  }, [question]);
  return answers.value[question] ?? {};
}

/** The moves whose chance has a figure yet. */
export function knownMoves({ chances }: Findings): readonly MoveChance[] {
  return chances?.moves.filter(({ margin }) => margin < 1) ?? [];
}

/** An exact chance is never rounded to a certainty, and an estimate claims no decimals. */
export function formatChance({ chance, margin }: MoveChance): string {
  const digits = margin === 0 && chance > 0 && chance < 1 ? 1 : 0;
  const percent = (share: number): string =>
    formatNumber(share, language.value, {
      style: 'percent',
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
  if (digits > 0 && chance < 0.001) return `<${percent(0.001)}`;
  return digits > 0 && chance > 0.999 ? `>${percent(0.999)}` : percent(chance);
}

export function formatMargin({ margin }: MoveChance): string {
  return margin > 0 ? `±${Math.ceil(100 * margin)}` : '';
}

interface MoveButtonsProps {
  readonly board: Board;
  readonly findings: Findings;
  /** The move that waits for its tile. */
  readonly chosen?: Direction;
  readonly onPress: (direction: Direction) => void;
}

/** A move is highlighted only if, within the margins, no other can be better. */
export function MoveButtons({ board, findings, chosen, onPress }: MoveButtonsProps): VNode {
  const text = say(chanceText);
  const legal = legalMoves(board);
  const known = knownMoves(findings);
  const isBest = (move: MoveChance): boolean =>
    known.length === legal.length &&
    move.chance > 0 &&
    known.every(
      (other) => other === move || move.chance - move.margin >= other.chance + other.margin,
    );
  return (
    <div class="move-boxes" role="group" aria-label={text.moves}>
      {DIRECTION_ROW.map((direction) => {
        const move = known.find((each) => each.direction === direction);
        const isLegal = legal.includes(direction);
        return (
          <button
            key={direction}
            type="button"
            class={`centered ${isLegal ? 'raised' : 'sunken muted'}${move && isBest(move) ? ' highlighted' : ''}`}
            aria-current={direction === chosen}
            aria-disabled={!isLegal}
            onClick={() => onPress(direction)}
          >
            <Icon path={ICONS[direction]} />
            <span class="unseen">{say(directionText)[direction]} </span>
            <span>
              <b class="display numeric">
                {move ? formatChance(move) : isLegal && !findings.isFinal && '…'}
              </b>{' '}
              <small>{move ? formatMargin(move) : !isLegal && text.blocked}</small>
            </span>
          </button>
        );
      })}
    </div>
  );
}

/** Whether the figures are exact or estimated, and by what. */
export function MethodNote({ findings }: { readonly findings: Findings }): VNode {
  const text = say(chanceText);
  const { chances, solved, isFinal } = findings;
  if (chances?.method === 'exact') return <Note label={text.exact} detail={text.perfectPlay} />;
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
