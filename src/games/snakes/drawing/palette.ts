// The colours of a drawn board.

/** The three colours of a snake, a ladder or a sign. */
export interface Skin {
  readonly body: string;
  readonly pattern: string;
  readonly outline: string;
}

export type SignKind = 'miss' | 'again' | 'forward' | 'back' | 'question';

export interface Palette {
  readonly paper: string;
  readonly ink: string;
  readonly rim: string;
  readonly rimWidth: number;
  /** The line between one square and the next, where tints don't tell them apart. */
  readonly seam?: string;
  /** A pale and a deep tint for each band of rows, from the bottom of the board. */
  readonly bands: readonly (readonly [pale: string, deep: string])[];
  /** A tint for each square by its number, in place of `stretches`. */
  readonly tints?: readonly string[];
  readonly finish: string;
  readonly star: string;
  readonly shadow: string;
  readonly tongue: string;
  readonly wood: Skin;
  readonly skins: readonly Skin[];
  /** A sign's disc, its mark and its rim. */
  readonly signs: Readonly<Record<SignKind, Skin>>;
}

/** The bands go from meadow green through sea, sky and dusk to the sun. */
export const COLOUR: Palette = {
  paper: '#ffffff',
  ink: '#0e2f35',
  rim: '#17474f',
  rimWidth: 16,
  bands: [
    ['#f3fbe6', '#cdeba6'],
    ['#e9fbf5', '#aee8d8'],
    ['#edf6ff', '#b7dcfb'],
    ['#f6f1ff', '#d8caf9'],
    ['#fff3ee', '#ffcdbf'],
  ],
  finish: '#ffd95e',
  star: '#fffbea',
  shadow: '#0e2f3530',
  tongue: '#e0284f',
  wood: { body: '#e9a957', pattern: '#f8d596', outline: '#7a4519' },
  skins: [
    { body: '#35b36b', pattern: '#e9f78c', outline: '#14592f' },
    { body: '#f2594b', pattern: '#ffe6b8', outline: '#7d1c17' },
    { body: '#3d8df0', pattern: '#c9f1ff', outline: '#173f80' },
    { body: '#9a5ee6', pattern: '#ffd6f3', outline: '#46217d' },
    { body: '#ffc531', pattern: '#e2571e', outline: '#7d4a00' },
    { body: '#14b3b0', pattern: '#0a5e6b', outline: '#07484f' },
    { body: '#f266ab', pattern: '#fff0f6', outline: '#821c50' },
  ],
  signs: {
    miss: { body: '#d63a2f', pattern: '#ffffff', outline: '#7d1c17' },
    again: { body: '#178a4a', pattern: '#ffffff', outline: '#14592f' },
    forward: { body: '#1f6fd6', pattern: '#ffffff', outline: '#173f80' },
    back: { body: '#ffb02e', pattern: '#4a2a00', outline: '#7d4a00' },
    question: { body: '#7b45c9', pattern: '#ffffff', outline: '#46217d' },
  },
};

const LINE_ART: Skin = { body: '#ffffff', pattern: '#ffffff', outline: '#222222' };
const LINE_SIGN: Skin = { ...LINE_ART, pattern: LINE_ART.outline };

/** Outlines only, which also makes a page to colour in. */
export const INK_SAVING: Palette = {
  paper: '#ffffff',
  ink: '#222222',
  rim: '#555555',
  rimWidth: 3,
  seam: '#aaaaaa',
  bands: [['#ffffff', '#ffffff']],
  finish: '#ffffff',
  star: '#ffffff',
  shadow: 'none',
  tongue: '#222222',
  wood: LINE_ART,
  skins: [LINE_ART],
  signs: {
    miss: LINE_SIGN,
    again: LINE_SIGN,
    forward: LINE_SIGN,
    back: LINE_SIGN,
    question: LINE_SIGN,
  },
};
