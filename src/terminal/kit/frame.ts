// What every full screen has around its picture: a title, a status and the keys.
import { colors } from './colors.ts';
import { centered, fitting, pad, type Room, widthOf, wrap } from './layout.ts';

export type KeyHint = readonly [keys: string, does: string];

export interface Frame {
  readonly title: string;
  body(room: Room): readonly string[];
  /** Text without colours. */
  readonly status: string;
  /** Takes the title's place, in any window. */
  readonly warning?: string;
  /** As many as fit are shown, from the first. */
  readonly keys: readonly KeyHint[];
  /** Shown after them even where few fit. */
  readonly lastKeys: readonly KeyHint[];
}

/** The status has this much room whether it needs it or not, so that the picture stays put. */
const STATUS_LINES = 2;
/** A warning names a path before its cause. */
const WARNING_LINES = 3;
/** In a lower window the title and the second status line give way to the picture. */
const ROOMY_HEIGHT = 15;

export function drawFrame(frame: Frame, { width, height }: Room): string[] {
  const roomy = height >= ROOMY_HEIGHT;
  const title = roomy ? [colors.bold(wrap(frame.title, width)[0])] : [];
  const warning = wrap(frame.warning ?? '', width).slice(0, roomy ? WARNING_LINES : 1);
  const top = frame.warning ? warning.map(colors.yellow) : title;
  const statusLines = roomy ? STATUS_LINES : 1;
  const bodyHeight = Math.max(1, height - top.length - statusLines - 1);
  const body = centered(frame.body({ width, height: bodyHeight }).slice(0, bodyHeight), width);
  const status = wrap(frame.status, width);
  const middle = (lines: readonly string[]): string[] =>
    lines.map((line) => pad(line, width, 'center').trimEnd());

  const spare = bodyHeight - body.length;
  const gap = Array<string>(spare >= 2 ? 1 : 0).fill('');
  const margin = Array<string>(Math.floor(Math.max(0, spare - 2 * gap.length) / 2)).fill('');
  const lines = [...margin, ...middle(top), ...gap, ...body, ...gap, ...middle(status)];
  const page = Array.from({ length: height - 1 }, (_, row) => lines[row] ?? '');
  return [...page, ...middle([keyLine(frame, width)])];
}

function keyLine({ keys, lastKeys }: Frame, width: number): string {
  const last = lastKeys.map(formatKeyHint).join('  ');
  return [fitting(keys.map(formatKeyHint), width - widthOf([last]) - 2), last].join('  ').trim();
}

function formatKeyHint([keys, does]: KeyHint): string {
  return `${colors.cyan(keys)} ${colors.dim(does)}`;
}
