import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { figureText } from '#locales/workshop';
import { describeAnalysis } from '#snakes/analysis/sentences';
import { questionsOf } from '#snakes/rules/board';
import { useWorker } from '#snakes/web/worker/work';
import { Button } from '#web/kit/button';
import { Toggle } from '#web/kit/fields';
import { download } from '#web/kit/files';
import { ICONS } from '#web/kit/icon';
import { Problem } from '#web/kit/problem';
import { language, say } from '#web/kit/settings';
import { type Draft, fileName } from '../draft.ts';
import { type Forecast, PaceFields } from './forecast.tsx';
import { LengthChart } from './length-chart.tsx';
import { Tables } from './tables.tsx';

interface FiguresProps {
  readonly draft: Draft;
  readonly forecast: Forecast;
  readonly showsHeat: Signal<boolean>;
}

/** Sentences first, then the chart, then the tables. */
export function Figures({ draft, forecast, showsHeat }: FiguresProps): VNode {
  const text = say(figureText);
  const { course, pace } = draft.plan;
  const { analysis, exact, isBusy } = forecast;
  const [saving, start] = useWorker<void>();
  const save = (ending: string, csv: string): void =>
    download(fileName(course.board, ending), csv, 'text/csv');
  return (
    <>
      <PaceFields
        pace={pace}
        hasQuestions={questionsOf(course.board).size > 0}
        onChange={(changed) => draft.change({ pace: changed })}
      />
      {analysis && (
        <div class="stack figures" aria-busy={isBusy} data-working={text.working}>
          <div>
            {/* The first is in the summary above. */}
            {describeAnalysis(analysis, language.value)
              .slice(1)
              .map((sentence) => (
                <p key={sentence}>{sentence}</p>
              ))}
          </div>
          <LengthChart players={analysis.players} />
          <Toggle
            label={text.heatMap}
            value={showsHeat.value}
            onChange={(on) => (showsHeat.value = on)}
          />
          <Tables analysis={analysis} board={course.board} />
          <Toggle label={text.fraction} value={exact.value} onChange={(on) => (exact.value = on)} />
          {analysis.turns.meanExact && <p class="fraction">{analysis.turns.meanExact}</p>}
          <Button
            label={text.distributionCsv}
            icon={ICONS.download}
            disabled={isBusy || saving.isBusy}
            onClick={() =>
              start(async (analyst) =>
                save('-lengths.csv', await analyst.distributionCsv(analysis.players.turns)),
              )
            }
          />
          <Button
            label={text.matrixCsv}
            icon={ICONS.download}
            disabled={saving.isBusy}
            onClick={() =>
              start(async (analyst) => save('-matrix.csv', await analyst.transitionCsv(course)))
            }
          />
          <Problem text={saving.problem} />
        </div>
      )}
    </>
  );
}
