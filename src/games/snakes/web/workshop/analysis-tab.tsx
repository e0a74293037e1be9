// The Analysis tab: sentences, a chart of game lengths, tables, and the heat map on the board.
import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { figureText } from '#locales/workshop';
import { type Bar, histogram } from '#snakes/analysis/distribution';
import type { Analysis, Figure, PlayersAnalysis } from '#snakes/analysis/result';
import {
  describeAnalysis,
  formatChance,
  formatDuration,
  formatNumber,
} from '#snakes/analysis/sentences';
import type { Palette, Skin } from '#snakes/drawing/palette';
import { type Board, questionsOf, specialsOf } from '#snakes/rules/board';
import { lightDark, SCREEN } from '#snakes/web/board/drawing';
import { type Job, useWorker } from '#snakes/web/work';
import { Button, ICONS } from '#web/kit/button';
import { Problem, Toggle } from '#web/kit/fields';
import { download } from '#web/kit/files';
import { language, say } from '#web/kit/settings';
import { boundTo } from '../fields.tsx';
import { type Draft, fileName } from './draft.ts';
import { describeJump, describeSpecial } from './editing.ts';
import { type Forecast, PaceFields } from './forecast.tsx';

const MOST_BARS = 48;
const MOST_TICKS = 6;
const NO_FIGURE = '—';
/** On the heat map, snakes and ladders are grey, so that the colours of the squares can be read. */
const PLAIN: Skin = { body: '#e8f0ee', pattern: '#b9cbc8', outline: '#47666a' };
/** The scale ends at this percentile of the visits, so that one busy square can't flatten it. */
const SCALED_SHARE = 0.97;

interface AnalysisProps {
  readonly draft: Draft;
  readonly forecast: Forecast;
  readonly showsHeat: Signal<boolean>;
}

export function AnalysisTab({ draft, forecast, showsHeat }: AnalysisProps): VNode {
  const text = say(figureText);
  const { course, pace } = draft.plan;
  const { analysis, exact, isBusy } = forecast;
  const [saving, start] = useWorker<void>();
  const save = (ending: string, makeCsv: Job<string>): void =>
    start(async (analyst) =>
      download(fileName(course.board, ending), await makeCsv(analyst), 'text/csv'),
    );
  return (
    <>
      <PaceFields
        pace={pace}
        hasQuestions={course.rules.ask === 'turn' || questionsOf(course.board).size > 0}
        onChange={(changed) => draft.change({ pace: changed })}
      />
      {analysis && (
        <div class="stack figures" aria-busy={isBusy} data-working={text.working}>
          <div class="stack gap-2">
            {/* The first is in the summary above. */}
            {describeAnalysis(analysis, language.value)
              .slice(1)
              .map((sentence) => (
                <p key={sentence}>{sentence}</p>
              ))}
          </div>
          <LengthChart players={analysis.players} />
          <Toggle label={text.heatMap} {...boundTo(showsHeat)} />
          <Tables analysis={analysis} board={course.board} />
          <Toggle label={text.fraction} {...boundTo(exact)} />
          {analysis.turns.meanExact && <p class="tiny wrapped">{analysis.turns.meanExact}</p>}
          <Button
            label={text.distributionCsv}
            icon={ICONS.download}
            disabled={isBusy || saving.isBusy}
            onClick={() =>
              save('-lengths.csv', (analyst) => analyst.distributionCsv(analysis.players.turns))
            }
          />
          <Button
            label={text.matrixCsv}
            icon={ICONS.download}
            disabled={saving.isBusy}
            onClick={() =>
              save('-matrix.csv', (analyst) =>
                analyst.transitionCsv(course, { right: pace?.right }),
              )
            }
          />
          <Problem text={saving.problem} />
        </div>
      )}
    </>
  );
}

/** Round numbers from 0 to `last`. */
function ticksUpTo(last: number): number[] {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(last / MOST_TICKS)));
  const step = power * ([1, 2, 5].find((factor) => last / (factor * power) < MOST_TICKS) ?? 10);
  return Array.from({ length: Math.floor(last / step) + 1 }, (_, tick) => tick * step);
}

function inWords(bar: Bar): { turns: string; chance: string } {
  const [from, to] = [bar.from, bar.to].map((turns) => formatNumber(turns, language.value));
  return { turns: bar.from === bar.to ? from : `${from}–${to}`, chance: chance(bar.chance) };
}

/** Pointing at a bar gives its figures. */
function LengthChart({ players }: { readonly players: PlayersAnalysis }): VNode | null {
  const text = say(figureText);
  const pointed = useSignal<number>();
  const bars = histogram(players.turns, MOST_BARS);
  if (bars.length === 0) return null;
  const tallest = bars.reduce((best, bar) => (bar.chance > best.chance ? bar : best));
  const last = bars[bars.length - 1].to;
  const shown = bars[pointed.value ?? -1] ?? tallest;
  const time = formatDuration((shown.to * players.secondsPerTurn) / 60, language.value);
  return (
    <section class="length-chart">
      <h2 class="large">{text.lengthChart}</h2>
      <div class="stack gap-1" role="img" aria-label={text.chartInWords(inWords(tallest))}>
        <p class="muted small">{text.bar({ ...inWords(shown), time })}</p>
        <div
          class="bars"
          onPointerLeave={({ pointerType }) =>
            pointerType === 'mouse' && (pointed.value = undefined)
          }
        >
          {bars.map((bar, index) => (
            <i
              key={index}
              class={bar === shown ? 'pointed' : undefined}
              style={{
                '--height': `${(100 * bar.chance) / tallest.chance}%`,
                flexGrow: bar.to - bar.from + 1,
              }}
              onPointerEnter={() => (pointed.value = index)}
            />
          ))}
        </div>
        <div class="ticks muted tiny">
          {ticksUpTo(last).map((tick) => (
            <span key={tick} style={{ left: `${(100 * Math.max(0, tick - 0.5)) / last}%` }}>
              {tick.toLocaleString(language.value, { notation: 'compact' })}
            </span>
          ))}
        </div>
        <p class="muted tiny status">{text.turnsInAll}</p>
      </div>
    </section>
  );
}

function number(figure: Figure): string {
  return figure === null ? NO_FIGURE : formatNumber(figure, language.value, 2);
}

function chance(figure: Figure): string {
  return figure === null ? NO_FIGURE : formatChance(figure, language.value);
}

function signed(figure: Figure): string {
  if (figure === null || Math.abs(figure) < 0.005) return number(figure && 0);
  return (figure > 0 ? '+' : '−') + number(Math.abs(figure));
}

interface TableProps {
  readonly caption: string;
  readonly columns?: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

function Table({ caption, columns, rows }: TableProps): VNode {
  return (
    <table class="table small">
      <caption class="display large">{caption}</caption>
      {columns && (
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map(([heading, ...cells]) => (
          <tr key={heading}>
            <th scope="row">{heading}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Tables({ analysis, board }: { analysis: Analysis; board: Board }): VNode {
  const text = say(figureText);
  const { players, turns, rolls, jumps } = analysis;
  const seats = players.winProbability.map((wins, seat) => {
    const margin = players.margin ? ` ± ${chance(players.margin.winProbability[seat])}` : '';
    return [text.seat({ seat: seat + 1 }), chance(wins) + margin];
  });
  const alone = [
    [text.finishes, chance(analysis.finishProbability)],
    [text.meanRolls, number(rolls.mean)],
    [text.meanTurns, number(turns.mean)],
    [text.spread, number(turns.sd)],
    [text.median, number(turns.median)],
    [text.mode, number(turns.mode)],
    [text.percentile({ share: 10 }), number(turns.p10)],
    [text.percentile({ share: 90 }), number(turns.p90)],
    [text.percentile({ share: 99 }), number(turns.p99)],
  ];
  const effects = jumps.map(({ from, to, uses, effect }) => [
    specialsOf(board).has(from)
      ? text.sign({ square: from, effect: describeSpecial(to - from) })
      : describeJump(from, to),
    number(uses),
    signed(effect),
  ]);
  const isIncomplete = [seats, alone, effects].flat(2).includes(NO_FIGURE);
  return (
    <>
      {players.count > 1 && (
        <Table caption={players.margin ? text.simulatedSeats : text.seats} rows={seats} />
      )}
      <Table caption={text.alone} rows={alone} />
      {jumps.length > 0 && (
        <Table caption={text.jumps} columns={[text.jump, text.uses, text.effect]} rows={effects} />
      )}
      {isIncomplete && <p class="muted small">{text.noFigure}</p>}
    </>
  );
}

interface HeatMap {
  readonly palette: Palette;
  readonly most: number;
  readonly remark: (square: number) => string;
}

/** The more often a square is visited, the more its colour stands out from the page. */
function colourOf(heat: number): string {
  const light = `hsl(${52 - 44 * heat} 100% ${98 - 36 * heat}%)`;
  const dark = `hsl(${255 + 120 * heat} ${35 + 50 * heat}% ${13 + 33 * heat}%)`;
  return lightDark(light, dark);
}

export function heatMapOf({ visits }: Analysis): HeatMap {
  const counts = visits.slice(1).filter((count): count is number => count !== null && count > 0);
  counts.sort((first, second) => first - second);
  const most = counts.at(Math.floor(counts.length * SCALED_SHARE)) ?? 1;
  const tints = visits.map((count) => colourOf(Math.min(1, (count ?? Infinity) / most)));
  return {
    palette: { ...SCREEN, tints, wood: PLAIN, skins: [PLAIN], shadow: 'none' },
    most,
    remark: (square) => say(figureText).visits({ count: number(visits.at(square) ?? null) }),
  };
}

interface HeatLegendProps {
  readonly heat: HeatMap;
  /** The selected square, whose visits are given beside the scale. */
  readonly square: number;
}

export function HeatLegend({ heat, square }: HeatLegendProps): VNode {
  const scale = [0, 0.25, 0.5, 0.75, 1].map(colourOf).join();
  return (
    <p class="heat-legend cluster">
      0 <i class="bar" style={{ background: `linear-gradient(to right, ${scale})` }} />
      {number(heat.most)}+
      <span>{say(figureText).onSquare({ square, visits: heat.remark(square) })}</span>
    </p>
  );
}
