/** Under `--quick` a benchmark runs all of its code on a tiny load, only to show that it still works. */
export const QUICK = process.env.SLIDECLIMB_BENCH_QUICK === '1';

type Row = Readonly<Record<string, string | number>>;

/** Prints a Markdown table, ready for docs/reference/figures.md. The first row's keys are the headings. */
export function printTable(title: string, rows: readonly Row[]): void {
  const headings = Object.keys(rows[0]);
  const body = rows.map((row) => headings.map((heading) => formatCell(row[heading])));
  const lines = [headings, headings.map(() => '---'), ...body];
  console.log(`\n### ${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}

function formatCell(value: string | number): string {
  if (typeof value === 'string') return value;
  const digits = Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : {};
  return value.toLocaleString('en', { maximumFractionDigits: 0, ...digits });
}

/** The value that `share` of the samples don't exceed. */
export function percentile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((first, second) => first - second);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)];
}

/** The median milliseconds of several runs: a noisy machine spoils the mean. */
export function medianMs(work: () => unknown, runs = 5): number {
  const samples = Array.from({ length: runs }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return percentile(samples, 0.5);
}
