import type { VNode } from 'preact';
import { shareLost } from '#2048/coach/grading';
import type { Verdict } from '#2048/coach/result';
import { formatPoints, formatShare } from '#2048/coach/sentences';
import type { MoveValue } from '#2048/engine/advisor';
import type { Direction } from '#2048/rules/lines';
import { DIRECTION_ROW } from '#2048/web/direction-buttons';
import { directionText } from '#locales/2048';
import { valueText } from '#locales/review';
import { Icon } from '#web/kit/icon';
import { language, say } from '#web/kit/settings';
import { ARROW_ICONS } from './arrows.tsx';
import './parts.css';

/** A smaller loss than this would not fit its box. */
const LEAST_SHARE = 0.0001;

interface MoveValuesProps {
  /** The legal moves, best first. Absent while the engine thinks. */
  readonly values?: readonly MoveValue[];
  readonly best?: Direction;
  readonly tried?: Pick<Verdict, 'played' | 'grade'>;
}

/** The four moves, always in the same places, coloured as their arrows on the board are. */
export function MoveValues({ values, best, tried }: MoveValuesProps): VNode {
  const text = say(valueText);
  const lookOf = (direction: Direction): string => {
    if (direction === best) return 'better grade-best';
    return direction === tried?.played ? `tried grade-${tried.grade}` : '';
  };
  return (
    <ul class="move-boxes move-values" aria-label={text.values}>
      {DIRECTION_ROW.map((direction) => {
        const value = values?.find((move) => move.direction === direction)?.value;
        return (
          <li key={direction} class={`centered sunken ${lookOf(direction)}`}>
            <Icon path={ARROW_ICONS[direction]} />
            <span class="unseen">{say(directionText)[direction]} </span>
            {value !== undefined && <b>{formatPoints(value, language.value)} </b>}
            {values && <small>{direction === best ? text.best : shortfall(values, value)}</small>}
          </li>
        );
      })}
    </ul>
  );
}

function shortfall(values: readonly MoveValue[], value: number | undefined): string {
  if (value === undefined) return say(valueText).blocked;
  const share = shareLost({ values, loss: values[0].value - value });
  return share < LEAST_SHARE ? '≈' : `−${formatShare(share, language.value)}`;
}
