// Generate: makes a board for a length of game.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { freshSeed } from '#core/chance';
import { LIMITS, printable } from '#core/input';
import { editorText, figureText, sourceText } from '#locales/workshop';
import type { Analysis } from '#snakes/analysis/result';
import { describeAnalysis } from '#snakes/analysis/sentences';
import type { BoardPlan } from '#snakes/formats/board-data';
import { parseNumber } from '#snakes/formats/typed';
import { allQuestions, checkSquares } from '#snakes/rules/board';
import { squareless } from '#snakes/rules/spread';
import { boundTo, TextField, type TextInputProps } from '#snakes/web/fields';
import { SNAKES_ICONS } from '#snakes/web/icons';
import { useWorker } from '#snakes/web/work';
import { Button } from '#web/kit/button';
import { Choice, Problem } from '#web/kit/fields';
import { language, say } from '#web/kit/settings';
import { countLabelsAndSpecials, keptByGenerate } from './edits.ts';
import { PaceFields, playersOf } from './forecast.tsx';
import { BoardPreview, useScrollToPreview } from './preview.tsx';

const MEASURES = ['minutes', 'turns'] as const;
const USUAL = { squares: 64, minutes: 10, turns: 30 };

interface GenerateProps {
  /** The open board. The new one gets its rules, labels, specials and questions. */
  readonly plan: BoardPlan;
  /** The analysis of the open board, which gives the default length. */
  readonly analysis: Analysis | undefined;
  /** Called if the open board has text of its own. It stays that board, with new snakes and ladders. */
  readonly onChange: (plan: BoardPlan) => void;
  /** Called otherwise, with a new board. */
  readonly onChoose: (plan: BoardPlan) => void;
}

interface Made {
  readonly plan: BoardPlan;
  /** The form's settings when it was made. */
  readonly settings: string;
  readonly seed: string;
  readonly analysis: Analysis;
}

export function GenerateForm({ plan, analysis, onChange, onChoose }: GenerateProps): VNode {
  const text = say(sourceText);
  const { board, rules } = plan.course;
  const questions = allQuestions(plan.course.board);
  const written = countLabelsAndSpecials(board);
  const hasText = questions.length + written > 0 || Boolean(plan.instructions);
  const now = hasText ? Math.round(Number(analysis?.players.minutes.mean)) : 0;
  const measure = useSignal<(typeof MEASURES)[number]>('minutes');
  const pace = useSignal(plan.pace);
  const wish = useSignal({
    squares: String(hasText ? board.squares : USUAL.squares),
    columns: '',
    minutes: String(now > 0 && now < Infinity ? now : USUAL.minutes),
    turns: String(USUAL.turns),
    seed: '',
  });
  const settings = JSON.stringify([wish.value, measure.value, pace.value]);
  const [{ result: latest, problem, isBusy }, start] = useWorker<Made>();
  const result = latest?.settings === settings ? latest : undefined;
  useScrollToPreview(result);
  const field = (name: keyof typeof wish.value): TextInputProps => ({
    value: wish.value[name],
    onType: (typed) => (wish.value = { ...wish.value, [name]: typed.trim() }),
  });
  const generate = (): void =>
    start(async (analyst) => {
      const squares = checkSquares(parseNumber(wish.value.squares));
      const amount = parseNumber(wish.value[measure.value]);
      const isTimed = measure.value === 'minutes';
      const seed = wish.value.seed || freshSeed();
      const chosenPace = pace.value;
      const paced = { ...chosenPace, players: isTimed ? playersOf(chosenPace) : 1 };
      const course = await analyst.generateBoard({
        squares,
        rules,
        seed,
        ...(hasText && keptByGenerate(plan, squares)),
        ...(wish.value.columns && { columns: parseNumber(wish.value.columns) }),
        ...paced,
        [measure.value]: amount,
      });
      const made = { ...plan, course, pace: chosenPace };
      return { plan: made, settings, seed, analysis: await analyst.analyze(course, paced) };
    });
  const made = result?.plan.course.board;
  const lost = made ? written - countLabelsAndSpecials(made) : 0;
  const spare = result ? squareless(result.plan.course).length : 0;
  const keeps = wish.value.squares === String(board.squares) ? text.keepsWords : text.movesWords;
  return (
    <>
      <div class="field-row">
        <TextField label={text.squares} inputMode="numeric" {...field('squares')} />
        <TextField
          label={text.columns}
          inputMode="numeric"
          placeholder={text.automatic}
          {...field('columns')}
        />
      </div>
      <Choice
        label={text.measure}
        {...boundTo(measure)}
        options={MEASURES.map((name) => [name, text.measures[name]])}
      />
      <div class="field-row">
        <TextField
          key={measure.value}
          label={text.amounts[measure.value]}
          inputMode="decimal"
          {...field(measure.value)}
        />
        <TextField
          label={text.seed}
          placeholder={text.anySeed}
          maxLength={LIMITS.seedLength}
          {...field('seed')}
        />
      </div>
      {measure.value === 'minutes' && (
        <PaceFields
          pace={pace.value}
          hasQuestions={questions.length > 0}
          onChange={(changed) => (pace.value = changed)}
        />
      )}
      <p class="muted small">{hasText ? keeps : text.usesRules}</p>
      {!result && (
        <Button
          look="primary"
          label={isBusy ? say(figureText).working : text.generate}
          icon={SNAKES_ICONS.wand}
          onClick={generate}
        />
      )}
      <Problem text={problem} />
      {result && (
        <BoardPreview
          course={result.plan.course}
          isStale={isBusy}
          onChoose={() => (hasText ? onChange : onChoose)(result.plan)}
          onAnother={generate}
        >
          <p class="muted small status">
            {describeAnalysis(result.analysis, language.value)[0]}{' '}
            {text.madeFrom({ seed: printable(result.seed) })}
          </p>
          {lost > 0 && <p class="note">{text.noRoom({ count: lost })}</p>}
          {spare > 0 && <p class="note">{say(editorText).setAside({ count: spare })}</p>}
        </BoardPreview>
      )}
    </>
  );
}
