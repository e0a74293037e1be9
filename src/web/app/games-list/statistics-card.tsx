import type { VNode } from 'preact';
import { type Statistics, statisticsOf } from '#core/summary';
import { listText } from '#locales/games';
import { formatNumber, say } from '#web/kit/settings';
import { type Head, isUnplayed } from '../storage/head.ts';
import type { Shelf } from './transfer.ts';

type Column = Exclude<keyof Statistics, 'kind'>;

const WITH_SCORES: readonly Column[] = ['games', 'won', 'best', 'bestMarked'];
const WITHOUT_SCORES: readonly Column[] = ['games', 'won', 'meanMoves'];

interface StatisticsProps extends Shelf {
  readonly heads: readonly Head[];
}

export function StatisticsCard({ plugin, archive, heads }: StatisticsProps): VNode | null {
  const { columns: headings } = say(listText);
  const summaries = heads
    .filter((head) => head.game === plugin.game.id && !isUnplayed(head))
    .map(({ summary }) => summary);
  const rows = statisticsOf(summaries);
  if (rows.length === 0) return null;
  const names = new Map(summaries.map((summary) => [summary.kind, archive.kindName(summary)]));
  const columns = summaries.some(({ score }) => score !== undefined) ? WITH_SCORES : WITHOUT_SCORES;
  return (
    <section class="card">
      <h2>{say(plugin.title)}</h2>
      <table class="statistics">
        <thead>
          <tr>
            {['kind' as const, ...columns].map((column) => (
              <th key={column} scope="col">
                {headings[column]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.kind}>
              <th scope="row">{names.get(row.kind)}</th>
              {columns.map((column) => (
                <td key={column}>{formatFigure(row[column])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function formatFigure(figure: number | undefined): string {
  return figure === undefined ? '–' : formatNumber(Math.round(figure));
}
