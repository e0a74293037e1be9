// One move of a review: its grade, what was better, and why.
import type { VNode } from 'preact';
import { betterMove } from '#2048/coach/game';
import { explain, reasonsFor } from '#2048/coach/reasons';
import type {
  Coaching,
  Explanation,
  GradedMove,
  JudgedMove,
  TurningPoint,
  Verdict,
} from '#2048/coach/result';
import { describeReasons, formatChance } from '#2048/coach/sentences';
import type { Size } from '#2048/rules/gameboard';
import type { Direction } from '#2048/rules/lines';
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
  readonly coaching?: Coaching;
  readonly navigation: Navigation;
  readonly size: Size;
}

export function MoveCard({ current, coaching, navigation, size }: MoveCardProps): VNode {
  const text = say(reviewText);
  const title = text.move({ move: formatNumber(navigation.move) });
  if (!current) {
    return (
      <section class="move-card stack" aria-label={title}>
        <h2 class="cluster grow">{title}</h2>
        <p class="muted">{text.unjudged}</p>
      </section>
    );
  }
  const isPast = coaching?.reachedAt !== undefined && navigation.move > coaching.reachedAt;
  const chance =
    current.chanceBest === undefined && !isPast
      ? coaching?.chances.at(navigation.move - 1)
      : undefined;
  return (
    <section class="move-card stack" aria-label={title}>
      <div class="row compact">
        <h2 class="cluster grow">
          <GradeMark grade={current.grade} />
          <span>{say(gradeText)[current.grade]} </span>
          <small class="muted tiny">{title} </small>
        </h2>
        {current.line && (
          <Button label={text.showLine} onClick={() => navigation.change({ step: 0 })} />
        )}
        {current.played !== current.best && (
          <Button label={text.retry} onClick={() => navigation.openPuzzle(navigation.move)} />
        )}
      </div>
      <Comparison verdict={current} goal={coaching?.goal} size={size} />
      <Reasons verdict={current} />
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
  const better = betterMove(verdict);
  const rows = [
    {
      look: better === played ? 'better grade-best' : `tried grade-${grade}`,
      label: text.played({ direction: names[played] }),
      chance: chancePlayed,
    },
    {
      look: 'better grade-best',
      label: (better === best ? text.better : text.safer)({ direction: names[better] }),
      chance: chanceBest,
    },
  ].slice(0, better === played ? 1 : 2);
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

/** `Comparison` shows the figures, so reasons that only repeat them are left out if there are others. */
export function Reasons({ verdict }: { verdict: AnyVerdict & Explanation }): VNode | undefined {
  const facts = verdict.reasons.filter(({ kind }) => kind !== 'value' && kind !== 'chance');
  const reasons = facts.length > 0 ? facts : verdict.reasons;
  if (reasons.length === 0) return undefined;
  return (
    <ul class="reasons bulleted stack gap-1">
      {describeReasons({ ...verdict, reasons }, language.value).map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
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
