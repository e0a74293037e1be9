// The sheets of a print pack, at their real size. The preview shows the same ones in small.
import type { ComponentChildren, VNode } from 'preact';
import { printable } from '#core/text';
import { playText } from '#locales/snakes-page';
import { printText } from '#locales/workshop';
import { FONT } from '#snakes/drawing/lettering';
import { type Paper, smallestType, usableArea } from '#snakes/drawing/paper';
import { drawTitled, paletteFor } from '#snakes/drawing/picture';
import type { Shape } from '#snakes/drawing/shape';
import { type Size } from '#snakes/drawing/text-fit';
import type { BoardPlan } from '#snakes/formats/board-data';
import { builtInName } from '#snakes/formats/link';
import { describeRules } from '#snakes/formats/rule-words';
import { type Board, type Special, specialsOf } from '#snakes/rules/board';
import { QrCode, qrCodeSize } from '#web/kit/qr-code';
import { language, say } from '#web/kit/settings';
import { describeSpecial } from '../editor/editing.ts';
import { Cards, CutOuts, Guide, Key, Scaled } from './contents.tsx';
import { type Pack, type Paragraph, type Picture, planPack, TYPE } from './pack.ts';
import './print.css';

export interface PrintOptions {
  readonly paper: Paper;
  readonly inkSaving: boolean;
  /** Sheets across a poster. 1 is no poster. */
  readonly across: number;
  readonly answerKey: boolean;
  /** Tokens and a die. */
  readonly cutOuts: boolean;
  /** To print as a QR code. */
  readonly link?: string;
}

/** Phones read a code whose modules are this many millimetres wide. */
const QR = { module: 0.42, least: 26, caption: 9 };

/** On paper, a board without a title of its own goes by the name of the game. */
export function titled(board: Board): Board {
  return board.title === '' || builtInName(board)
    ? { ...board, title: say(playText).title }
    : board;
}

export function sheetsOf({ course, instructions = '' }: BoardPlan, options: PrintOptions): VNode[] {
  const text = say(printText);
  const { paper, link } = options;
  const [board, palette, upright] = [titled(course.board), paletteFor(options), usableArea(paper)];
  const side = link ? Math.max(QR.least, qrCodeSize(link) * QR.module) : 0;
  const signs = signsOn(board);
  const code = link ? { width: side, height: side + QR.caption } : undefined;
  const plan = (more: readonly string[]): Pack => {
    const own = instructions.split('\n').filter((line) => line.trim());
    const legend = signs.length > 0 ? [signs.map(describeSpecial).join(' ')] : [];
    const guide = [
      ...paragraphs('heading', [text.howToPlay]),
      ...paragraphs('own', own),
      ...paragraphs('rule', [...describeRules(course, language.value), ...more]),
      ...paragraphs('signs', legend),
    ];
    return planPack({ board, guide, code, anyAnswer: text.anyAnswer }, paper, options.across);
  };
  // Only a plan can tell whether there are cards, which the guide must then explain.
  const first = plan([]);
  const pack = first.cards.length > 0 ? plan([text.cardRule]) : first;

  const sheet = (content: ComponentChildren, area: Size = upright, footer = ''): VNode => (
    <Sheet {...{ paper, area, footer }}>{content}</Sheet>
  );
  const headed = (heading: string, content: ComponentChildren): VNode =>
    sheet([
      <h2>
        {heading} <small>{printable(board.title)}</small>
      </h2>,
      content,
    ]);
  const codeSheet = pack.guide.findIndex(({ length }) => length > 0);
  const guides = pack.guide.map((part, index) => (
    <div class="sheet-guide">
      <Guide paragraphs={part} signs={signs} palette={palette} />
      {link && index === codeSheet && (
        <figure style={{ width: `${side}mm` }}>
          <QrCode text={link} label={text.scan} />
          <figcaption>{text.scan}</figcaption>
        </figure>
      )}
    </div>
  ));
  const draw = ({ board: shown, scale }: Picture): Shape =>
    drawTitled(shown, palette, smallestType(scale));
  const { picture, poster } = pack;
  const enlarged = poster && draw(poster.picture);
  return [
    sheet(
      <div class="sheet-board">
        <Scaled drawn={draw(picture)} {...picture} />
        {guides[0]}
      </div>,
      pack.area,
    ),
    ...guides.slice(1).map((content) => sheet(content)),
    ...(poster && enlarged
      ? poster.parts.map((box, index) =>
          sheet(
            <div class="sheet-part">
              <Scaled drawn={enlarged} box={box} scale={poster.scale} />
            </div>,
            poster.area,
            text.sheet({
              row: Math.floor(index / poster.columns) + 1,
              column: (index % poster.columns) + 1,
            }),
          ),
        )
      : []),
    ...pack.cards.map((rows) => headed(text.cards, <Cards rows={rows} />)),
    ...(options.answerKey ? pack.key : []).map((rows) =>
      headed(text.answerKey, <Key rows={rows} />),
    ),
    ...(options.cutOuts
      ? [headed(text.cutOuts, <CutOuts dice={course.rules.dice} inkSaving={options.inkSaving} />)]
      : []),
  ];
}

interface SheetProps {
  readonly paper: Paper;
  /** Where it is wider than high, it is turned to lie on an upright sheet. */
  readonly area: Size;
  readonly footer: string;
  readonly children: ComponentChildren;
}

function Sheet({ paper, area, footer, children }: SheetProps): VNode {
  const { width, height } = usableArea(paper);
  const lengths = {
    width,
    height,
    heading: TYPE.heading,
    gap: TYPE.gap,
    padding: TYPE.cardPadding,
  };
  const style = Object.fromEntries(
    Object.entries(lengths).map(([name, length]) => [`--${name}`, `${length}mm`]),
  );
  const font = `${TYPE.points}pt/${TYPE.spacing} ${FONT}`;
  return (
    <div
      class={area.width > area.height ? 'sheet sideways' : 'sheet'}
      style={{ ...style, font, page: paper }}
    >
      <footer>{footer}</footer>
      <div style={{ width: `${area.width}mm`, height: `${area.height}mm` }}>{children}</div>
    </div>
  );
}

function paragraphs(kind: Paragraph['kind'], texts: readonly string[]): Paragraph[] {
  return texts.map((text) => ({ kind, text }));
}

/** One of each kind. */
function signsOn(board: Board): Special[] {
  const kinds = Array.from(
    specialsOf(board).values(),
    (special) => [typeof special === 'number' ? special > 0 : special, special] as const,
  );
  return [...new Map(kinds).values()];
}
