import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { reasonsFor } from '#2048/coach/reasons';
import type { JudgedMove, Judgement, Reason } from '#2048/coach/result';
import { describeReasons } from '#2048/coach/sentences';
import type { Size } from '#2048/rules/gameboard';
import type { Direction } from '#2048/rules/lines';
import { directionText } from '#locales/2048';
import { gradeText } from '#locales/coach';
import { reviewText } from '#locales/review';
import { Button } from '#web/kit/button';
import { ICONS } from '#web/kit/icon';
import { formatNumber, language, say } from '#web/kit/settings';
import { MethodButton } from '../parts/method-button.tsx';
import { MoveValues } from '../parts/move-values.tsx';
import { GradeMark } from './grade-mark.tsx';

/** The best move; or, where that was played and killed, the safer one. */
export function betterMove({ played, best, fatal }: JudgedMove): Direction {
  return played === best && fatal ? fatal.safer : best;
}

interface MoveCardProps {
  readonly move: number;
  readonly judged?: JudgedMove;
  readonly size: Size;
  readonly onRetry: (move: number) => void;
}

/** One move: its grade, what was better, and why. */
export function MoveCard({ move, judged, size, onRetry }: MoveCardProps): VNode {
  const text = say(reviewText);
  const reasons = useMemo(() => (judged ? reasonsFor(judged) : []), [judged]);
  const title = text.move({ move: formatNumber(move) });
  return (
    <section class="move-card" aria-label={title}>
      <div class="coach-actions tally">
        <h2>
          {judged && <GradeMark grade={judged.grade} />}
          {judged && <span>{say(gradeText)[judged.grade]} </span>}
          <small>{title} </small>
          {judged?.fatal && <span class="badge">{text.fatal}</span>}
        </h2>
        {judged && <MethodButton method={judged.method} size={size} />}
      </div>
      {judged ? (
        <>
          <div class="coach-actions">
            <Legend judged={judged} />
            {judged.played !== judged.best && (
              <Button label={text.retry} icon={ICONS.undo} onClick={() => onRetry(move)} />
            )}
          </div>
          <Reasons judgement={{ ...judged, reasons }} />
          <MoveValues values={judged.values} best={judged.best} tried={judged} />
        </>
      ) : (
        <p class="muted">{text.unjudged}</p>
      )}
    </section>
  );
}

/** Names the arrows on the board. */
function Legend({ judged }: { readonly judged: JudgedMove }): VNode {
  const text = say(reviewText);
  const names = say(directionText);
  const { played, best, grade } = judged;
  const better = betterMove(judged);
  return (
    <p class="legend">
      <span class={better === played ? 'better grade-best' : `tried grade-${grade}`}>
        {text.played({ direction: names[played] })}
      </span>{' '}
      {better !== played && (
        <span class="better grade-best">
          {(better === best ? text.better : text.safer)({ direction: names[better] })}
        </span>
      )}
    </p>
  );
}

export function Reasons(props: {
  readonly judgement: Judgement & { readonly reasons: readonly Reason[] };
}): VNode | undefined {
  const sentences = describeReasons(props.judgement, language.value);
  if (sentences.length === 0) return undefined;
  return (
    <ul class="reasons">
      {sentences.map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  );
}
