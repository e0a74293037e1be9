import type { VNode } from 'preact';
import { listText } from '#locales/games';
import { type Statistics, statisticsOf } from '#play/statistics';
import { formatNumber, say } from '#web/kit/settings';
import { type Head } from '../storage/database.ts';
import type { ListedGame } from '../transfer.ts';

type Column = Exclude<keyof Statistics, 'game' | 'kind' | 'target'>;

const WITH_SCORES: readonly Column[] = ['games', 'won', 'best', 'bestMarked'];
const WITHOUT_SCORES: readonly Column[] = ['games', 'won', 'meanMoves'];

interface StatisticsProps extends ListedGame {
  readonly heads: readonly Head[];
}

export function StatisticsCard({ plugin, archive, heads }: StatisticsProps): VNode | null {
  const { columns: headings } = say(listText);
  const own = heads.filter((head) => head.game === plugin.game.id);
  const summaries = own.map(({ summary }) => summary);
  const rows = statisticsOf(own);
  if (rows.length === 0) return null;
  const nameOf = ({ kind, target }: Statistics): string | undefined => {
    const summary = summaries.find((each) => each.kind === kind && each.target === target);
    return summary && archive.kindName(summary);
  };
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
            <tr key={`${row.kind} ${row.target}`}>
              <th scope="row">{nameOf(row)}</th>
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
