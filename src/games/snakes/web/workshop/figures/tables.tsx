import type { VNode } from 'preact';
import { figureText } from '#locales/workshop';
import { formatChance, formatNumber } from '#snakes/analysis/figures';
import type { Analysis, Figure } from '#snakes/analysis/result';
import { type Board, specialsOf } from '#snakes/rules/board';
import { language, say } from '#web/kit/settings';
import { describeJump, describeSpecial } from '../editor/editing.ts';

const NO_FIGURE = '—';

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
    <table class="figure-table">
      <caption>{caption}</caption>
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

export function Tables({
  analysis,
  board,
}: {
  readonly analysis: Analysis;
  readonly board: Board;
}): VNode {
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
