import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';

/** The most that the largest code holds. */
const MOST_BYTES = 2953;
/** The white margin that scanners look for, in modules. */
const QUIET_ZONE = 4;

export function fitsQrCode(text: string): boolean {
  return new Blob([text]).size <= MOST_BYTES;
}

/** How many modules wide the code of this text is, with its margin. */
export function qrCodeSize(text: string): number {
  return encode(text, { border: QUIET_ZONE, maskPattern: 0 }).size;
}

/** Black on white in any theme, and as wide as its parent. The text must pass `fitsQrCode`. */
export function QrCode({ text, label }: { readonly text: string; readonly label: string }): VNode {
  return useMemo(() => {
    const { size, data } = encode(text, { border: QUIET_ZONE });
    const d = data.flatMap((row, y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    return (
      <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
        <rect width={size} height={size} fill="#fff" />
        <path d={d.join('')} fill="#000" />
      </svg>
    );
  }, [text, label]);
}
