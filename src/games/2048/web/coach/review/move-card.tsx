// One move of a review: its grade, what was better, and why.
import type { VNode } from 'preact';
import { isAtLeast } from '#2048/coach/grading';
import { explain, reasonsFor } from '#2048/coach/reasons';
import type {
  Coaching,
  Explanation,
  GradedMove,
  JudgedMove,
  TurningPoint,
  Verdict,
} from '#2048/coach/result';
import { describeFact, formatChance } from '#2048/coach/sentences';
import { parseBoard } from '#2048/formats/notation';
import type { Size } from '#2048/rules/gameboard';
import type { Direction } from '#2048/rules/lines';
import { slide } from '#2048/rules/slide';
import { BoardPicture } from '#2048/web/board/board';
import { directionText } from '#locales/2048';
import { gradeText } from '#locales/coach';
import { reviewText } from '#locales/review';
import { Button, Icon } from '#web/kit/button';
import { formatNumber, language, say } from '#web/kit/settings';
import { ARROW_ICONS, MethodButton, MoveValues } from '../parts.tsx';
import type { Navigation } from './navigation.tsx';

/** A verdict from either view. Only the engine's has values. */
export type AnyVerdict = Verdict & Partial<Pick<JudgedMove, 'values' | 'method'>>;
export type Explained = GradedMove & AnyVerdict & Explanation & Partial<Pick<TurningPoint, 'line'>>;

/** Adds the facts that tell the two moves apart, and in the engine's view its values. */
export function explained<Move extends Verdict>(move: Move): Move & Explanation {
  const explanation = { ...move, ...explain(move) };
  return 'values' in move
    ? { ...explanation, reasons: reasonsFor(move as Move & JudgedMove) }
    : explanation;
}

/** As chess writes them, so that a grade differs by more than its colour. */
const GLYPHS = { best: '★', good: '✓', inaccuracy: '?!', mistake: '?', blunder: '??', forced: '=' };

export function GradeMark({ grade }: Pick<Verdict, 'grade'>): VNode {
  return (
    <i
      class={`grade-mark centered highlighted grade-${grade}`}
      data-glyph={GLYPHS[grade]}
      aria-hidden="true"
    />
  );
}

interface MoveCardProps {
  readonly current?: Explained;
  /** In place of the grade and the move's number. */
  readonly title?: string;
  readonly coaching?: Coaching;
  readonly navigation: Navigation;
  readonly size: Size;
}

export function MoveCard({
  current,
  title: named,
  coaching,
  navigation,
  size,
}: MoveCardProps): VNode {
  const text = say(reviewText);
  const title = text.move({ move: formatNumber(current?.move ?? navigation.move) });
  if (!current) {
    return (
      <section class="move-card stack" aria-label={title}>
        <h2 class="cluster grow">{title}</h2>
        <p class="muted">{text.unjudged}</p>
      </section>
    );
  }
  const isPast = coaching?.reachedAt !== undefined && current.move > coaching.reachedAt;
  const chance =
    current.chanceBest === undefined && !isPast && !navigation.isTour
      ? coaching?.chances.at(current.move - 1)
      : undefined;
  return (
    <section class="move-card stack" aria-label={title}>
      <div class="row compact">
        <h2 class={named ? 'row gap-2 grow' : 'cluster grow'}>
          <GradeMark grade={current.grade} />
          <span>{named ?? say(gradeText)[current.grade]} </span>
          {!named && <small class="muted tiny">{title} </small>}
        </h2>
        {current.line && !navigation.isTour && (
          <Button label={text.showLine} onClick={() => navigation.change({ step: 0 })} />
        )}
        {isAtLeast(current.grade, 'inaccuracy') && (
          <Button label={text.retry} onClick={() => navigation.openPuzzle(current.move)} />
        )}
      </div>
      <Reasons verdict={current} />
      <Comparison verdict={current} goal={coaching?.goal} size={size} />
      {coaching && chance !== undefined && (
        <p class="muted">
          {text.chanceBefore({ goal: coaching.goal, chance: formatChance(chance, language.value) })}
        </p>
      )}
    </section>
  );
}

interface ComparisonProps {
  readonly verdict: AnyVerdict;
  readonly goal?: number;
  readonly size: Size;
}

/** Names the arrows on the board, with the figures that there are for them. */
export function Comparison({ verdict, goal, size }: ComparisonProps): VNode {
  const text = say(reviewText);
  const names = say(directionText);
  const { played, best, grade, values, chancePlayed, chanceBest } = verdict;
  const isBetter = isAtLeast(grade, 'inaccuracy');
  const rows = [
    {
      look: best === played ? 'better grade-best' : `tried grade-${grade}`,
      label: text.played({ direction: names[played] }),
      chance: chancePlayed,
    },
    {
      look: 'better grade-best',
      label: (isBetter ? text.better : text.coachMove)({ direction: names[best] }),
      chance: chanceBest,
    },
  ].slice(0, best === played ? 1 : 2);
  if (goal !== undefined && chanceBest !== undefined) {
    return (
      <figure class="chance-bars">
        <figcaption class="muted tiny">{text.chanceNote({ goal })}</figcaption>
        {rows.map(({ look, label, chance = 0 }) => (
          <p key={label} class={`display ${look}`} style={{ '--share': chance }}>
            <span>{label} </span>
            <i class="bar" />
            <b>{formatChance(chance, language.value)}</b>
          </p>
        ))}
      </figure>
    );
  }
  return (
    <>
      <div class="legend cluster display">
        {rows.map(({ look, label }) => (
          <span key={label} class={`highlighted ${look}`}>
            {label}{' '}
          </span>
        ))}
        {verdict.method && <MethodButton method={verdict.method} size={size} />}
      </div>
      {values && <MoveValues values={values} best={best} tried={verdict} />}
    </>
  );
}

/** The one sentence that tells the two moves apart. Where none is true, their two boards. */
export function Reasons({ verdict }: { verdict: AnyVerdict & Explanation }): VNode | undefined {
  const { board, played, best, grade } = verdict;
  const [sentence] = describeFact(verdict, language.value);
  if (sentence) return <p class="story reason">{sentence}</p>;
  if (!isAtLeast(grade, 'inaccuracy') || played === best) return undefined;
  return (
    <div class="outcomes row gap-3">
      {[played, best].map((direction) => (
        <figure key={direction} class="row gap-2">
          <span class="board-box">
            <BoardPicture board={slide(parseBoard(board), direction).board} />
          </span>
          <figcaption class="display">
            {say(reviewText).after({ direction: say(directionText)[direction] })}
          </figcaption>
        </figure>
      ))}
    </div>
  );
}

export function describeStep(directions: readonly Direction[], step: number): string {
  const text = say(reviewText);
  const count = directions.length;
  return step < count
    ? text.lineStep({ step: step + 1, count, direction: say(directionText)[directions[step]] })
    : text.lineEnd({ count });
}

/** The moves that follow the better one. */
export function LineCard({
  directions,
  step,
}: {
  directions: readonly Direction[];
  step: number;
}): VNode {
  const text = say(reviewText);
  return (
    <section class="move-card stack" aria-label={text.line}>
      <h2 class="cluster grow">
        {text.line} <small class="muted tiny">{describeStep(directions, step)}</small>
      </h2>
      <p class="line-steps row gap-1" aria-hidden="true">
        {directions.map((direction, at) => (
          <span key={at} class={`centered sunken${at === step ? ' highlighted' : ''}`}>
            <Icon path={ARROW_ICONS[direction]} />
          </span>
        ))}
      </p>
      <p class="muted">{text.lineNote}</p>
    </section>
  );
}
