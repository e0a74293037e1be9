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

/** "1,234 ± 56". */
export function meanWithMargin(samples: readonly number[]): string {
  const digits = { maximumFractionDigits: mean(samples) > 100 ? 0 : 1 };
  return [mean(samples), margin(samples)]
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
