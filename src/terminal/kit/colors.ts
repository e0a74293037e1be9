import picocolors from 'picocolors';

/** Bits of colour that a stream shows: 1 is none, then 4, 8 or 24. */
export function colorDepth(stream: NodeJS.WriteStream = process.stdout): number {
  if (process.env.NO_COLOR || !stream.isTTY) return 1;
  // An empty NO_COLOR asks for nothing, but Node would take it as set.
  const { NO_COLOR: _, ...environment } = process.env;
  return stream.getColorDepth(environment);
}

/** Styles for standard output. They do nothing in a pipe or under NO_COLOR. */
export const colors = picocolors.createColors(colorDepth() > 1);
