import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { freshSeed } from '#core/chance';
import { LIMITS } from '#core/limits';
import { printable } from '#core/text';
import { figureText, sourceText } from '#locales/workshop';
import type { Analysis } from '#snakes/analysis/result';
import { describeAnalysis } from '#snakes/analysis/sentences';
import { parseNumber } from '#snakes/formats/typed-number';
import type { Course } from '#snakes/rules/house-rules';
import { SNAKES_ICONS } from '#snakes/web/icons';
import { TextField } from '#snakes/web/setup/text-field';
import { useWorker } from '#snakes/web/worker/work';
import { Button } from '#web/kit/button';
import { Choice } from '#web/kit/fields';
import { Problem } from '#web/kit/problem';
import { language, say } from '#web/kit/settings';
import type { Pace } from '../figures/forecast.ts';
import { PaceFields } from '../figures/pace-fields.tsx';
import { Offer } from './offer.tsx';

const MEASURES = ['minutes', 'turns'] as const;

interface GenerateProps {
  /** The new board is made for its rules. */
  readonly course: Course;
  readonly pace: Signal<Pace>;
  readonly onChoose: (course: Course) => void;
}

interface Made {
  readonly course: Course;
  readonly seed: string;
  readonly analysis: Analysis;
}

export function GenerateForm({ course, pace, onChoose }: GenerateProps): VNode {
  const text = say(sourceText);
  const measure = useSignal<(typeof MEASURES)[number]>('minutes');
  const wish = useSignal({ squares: '64', columns: '', minutes: '10', turns: '30', seed: '' });
  const [{ result, problem, isBusy }, start] = useWorker<Made>();
  const field = (
    name: keyof typeof wish.value,
  ): { value: string; onChange: (typed: string) => void } => ({
    value: wish.value[name],
    onChange: (typed) => (wish.value = { ...wish.value, [name]: typed.trim() }),
  });
  const generate = (): void =>
    start(async (analyst) => {
      const { squares, columns } = wish.value;
      const amount = parseNumber(wish.value[measure.value]);
      const isTimed = measure.value === 'minutes';
      const seed = wish.value.seed || freshSeed();
      const made = await analyst.generateBoard({
        squares: parseNumber(squares),
        columns: columns ? parseNumber(columns) : undefined,
        rules: course.rules,
        seed,
        ...(isTimed ? { minutes: amount, ...pace.value } : { turns: amount }),
      });
      const analysis = await analyst.analyze(made, {
        ...pace.value,
        ...(!isTimed && { players: 1 }),
      });
      return { course: made, seed, analysis };
    });
  const action = result ? text.another : text.generate;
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
        value={measure.value}
        options={MEASURES.map((name) => [name, text.measures[name]])}
        onChange={(name) => (measure.value = name)}
      />
      <div class="field-row">
        <TextField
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
      {measure.value === 'minutes' && <PaceFields pace={pace} />}
      <p class="muted small">{text.usesRules}</p>
      <Button
        look={result ? 'plain' : 'primary'}
        label={isBusy ? say(figureText).working : action}
        icon={SNAKES_ICONS.wand}
        onClick={generate}
      />
      <Problem text={problem} />
      {result && (
        <Offer course={result.course} isStale={isBusy} onChoose={onChoose}>
          <p class="muted">
            {describeAnalysis(result.analysis, language.value)[0]}{' '}
            {text.madeFrom({ seed: printable(result.seed) })}
          </p>
        </Offer>
      )}
    </>
  );
}
