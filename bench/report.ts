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

export function mean(samples: readonly number[]): number {
  return samples.reduce((total, sample) => total + sample, 0) / samples.length;
}

/** Half the width of the mean's 95% interval, by the normal approximation. */
export function margin(samples: readonly number[]): number {
  const centre = mean(samples);
  return (
    1.96 * Math.sqrt(mean(samples.map((sample) => (sample - centre) ** 2)) / (samples.length - 1))
  );
}

/** "1,234 ± 56". A single sample has no margin. */
export function meanWithMargin(samples: readonly number[]): string {
  if (samples.length === 0) return '–';
  const digits = { maximumFractionDigits: mean(samples) > 100 ? 0 : 1 };
  return (samples.length > 1 ? [mean(samples), margin(samples)] : samples)
    .map((figure) => figure.toLocaleString('en', digits))
    .join(' ± ');
}

/** "62.0% (52.2 to 70.9)": Wilson's 95% interval, which stays sound near 0% and 100%. */
export function shareWithInterval(count: number, total: number): string {
  const squared = 1.96 ** 2;
  const centre = (count + squared / 2) / (total + squared);
  const half =
    (1.96 * Math.sqrt((count * (total - count)) / total + squared / 4)) / (total + squared);
  const percent = (share: number): string => (100 * Math.abs(share)).toFixed(1);
  return `${percent(count / total)}% (${percent(centre - half)} to ${percent(centre + half)})`;
}

/** Makes the engine's clock count this process's CPU time, so that a busy machine costs it nothing. */
export function useCpuClock(): void {
  performance.now = () => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  };
}
