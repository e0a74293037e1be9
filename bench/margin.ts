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
