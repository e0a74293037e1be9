// The analysis that follows each edit: the pace that it assumes, the game at that pace, and its one sentence.
import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Localized, phrase } from '#i18n/text';
import { figureText } from '#locales/workshop';
import { type Analysis, checkPace, type Pace } from '#snakes/analysis/result';
import { describeAnalysis, describeChange } from '#snakes/analysis/sentences';
import type { BoardPace, BoardPlan } from '#snakes/formats/board-data';
import { parseNumber } from '#snakes/formats/typed';
import { questionsOf, specialsOf } from '#snakes/rules/board';
import type { Course } from '#snakes/rules/house-rules';
import { checkOptions, MOST_PLAYERS } from '#snakes/rules/play';
import { withoutSquareless } from '#snakes/rules/spread';
import type { SnakesHost } from '#snakes/web/contract';
import { TextField } from '#snakes/web/fields';
import { useWork } from '#snakes/web/work';
import { Select } from '#web/kit/fields';
import { warn, warnOf } from '#web/kit/notices';
import { language, say } from '#web/kit/settings';

const COUNTS = Array.from({ length: MOST_PLAYERS }, (_, seat) => seat + 1);
const USUAL_PLAYERS = 2;

export function playersOf(pace: BoardPace = {}): number {
  return pace.players ?? USUAL_PLAYERS;
}

/** Starts a game on this screen, for as many players as the forecast assumes. */
export function playPlan(host: SnakesHost, { course, pace }: BoardPlan): void {
  try {
    host.start(checkOptions({ ...withoutSquareless(course), players: playersOf(pace) }));
  } catch (error) {
    warnOf(error);
  }
}

export interface Forecast {
  /** Whether to work out the mean as a fraction too. */
  readonly exact: Signal<boolean>;
  /** While busy, it is still that of an earlier board. */
  readonly analysis: Analysis | undefined;
  /** The analysis before the last edit, at the same pace. */
  readonly before: Analysis | undefined;
  readonly problem: Localized | undefined;
  readonly isBusy: boolean;
}

/** A key that is the same for courses that play alike, whatever their text. */
function playOf({ board, rules }: Course): string {
  const asked = [...questionsOf(board).keys()];
  return JSON.stringify([board.squares, [...board.jumps], [...specialsOf(board)], asked, rules]);
}

export function useForecast({ course, pace }: BoardPlan, previous: Course | undefined): Forecast {
  const exact = useSignal(false);
  const known = useMemo(() => new Map<string, Analysis>(), [pace]);
  const [play, earlier] = [playOf(course), previous && playOf(previous)];
  const { result, problem, isBusy } = useWork(
    async (analyst) => {
      const options = { ...pace, players: playersOf(pace), exact: exact.value };
      const analysis = await analyst.analyze(course, options);
      for (const other of known.keys()) if (other !== earlier) known.delete(other);
      known.set(play, analysis);
      return analysis;
    },
    // The heat map is drawn in the board's columns.
    [play, course.board.columns, pace, exact.value],
  );
  const before = earlier && earlier !== play && !isBusy ? known.get(earlier) : undefined;
  return { exact, analysis: result, before, problem, isBusy };
}

/** The one sentence that matters most, and what the last edit did to it. */
export function Summary({ forecast }: { readonly forecast: Forecast }): VNode {
  const { analysis, before, problem, isBusy } = forecast;
  const troubled = problem ?? analysis?.obstacle;
  const { working } = say(figureText);
  const headline = analysis ? describeAnalysis(analysis, language.value)[0] : working;
  return (
    <div
      class={`forecast card stack gap-1${troubled ? ' troubled' : ''}`}
      aria-live="polite"
      aria-busy={isBusy}
      data-working={analysis && working}
    >
      <p class={troubled ? 'display' : 'display large'}>{problem ? say(problem) : headline}</p>
      {analysis && before && (
        <p class="small">{describeChange(before, analysis, language.value)}</p>
      )}
    </div>
  );
}

interface PaceProps {
  readonly pace: BoardPace | undefined;
  readonly onChange: (pace: BoardPace) => void;
}

export function PlayersField({ pace, onChange }: PaceProps): VNode {
  return (
    <Select
      label={say(figureText).players}
      value={playersOf(pace)}
      options={COUNTS.map((count) => [count, String(count)])}
      onChange={(players) => onChange({ ...pace, players })}
    />
  );
}

export function PaceFields({
  pace,
  onChange,
  hasQuestions,
}: PaceProps & { readonly hasQuestions: boolean }): VNode {
  const text = say(figureText);
  const usual = checkPace({});
  const field = (name: keyof Pace, unit = 1): VNode => (
    <TextField
      label={text.pace[name]}
      inputMode="decimal"
      value={Number(((pace?.[name] ?? usual[name]) * unit).toPrecision(12))}
      onChange={(typed) => {
        try {
          const changed = { ...pace, [name]: typed.trim() ? parseNumber(typed) / unit : undefined };
          checkPace(changed);
          onChange(changed);
        } catch (error) {
          // The library's refusal speaks of a chance from 0 to 1, but this field is a percentage.
          if (name === 'right') warn(phrase(figureText, 'badShare'));
          else warnOf(error);
        }
      }}
    />
  );
  return (
    <>
      <div class="field-row">
        <PlayersField pace={pace} onChange={onChange} />
        {field('secondsPerTurn')}
      </div>
      {hasQuestions && (
        <div class="field-row">
          {field('right', 100)}
          {field('secondsPerQuestion')}
        </div>
      )}
    </>
  );
}
