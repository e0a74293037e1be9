// The sheets of a print pack, at their real size. The preview shows the same ones, scaled down.
import type { ComponentChildren, VNode } from 'preact';
import { printable } from '#core/input';
import { playText } from '#locales/snakes-page';
import { printText } from '#locales/workshop';
import { type Box, formatViewBox, type Shape } from '#snakes/drawing/geometry';
import type { Palette } from '#snakes/drawing/palette';
import { drawDie, isCube, type Paper, smallestType, usableArea } from '#snakes/drawing/paper';
import { BASE_STYLE, drawTitled, paletteFor } from '#snakes/drawing/picture';
import { drawSign, FONT, SIGN_RADIUS } from '#snakes/drawing/squares';
import { piecesOf, type Size } from '#snakes/drawing/text-fit';
import type { BoardPlan } from '#snakes/formats/board-data';
import { builtInName } from '#snakes/formats/link';
import { describeRules } from '#snakes/formats/rule-words';
import { type Board, type Special, specialsOf } from '#snakes/rules/board';
import type { Dice } from '#snakes/rules/dice';
import { MOST_PLAYERS } from '#snakes/rules/play';
import { toNodes } from '#snakes/web/board/drawing';
import { Token } from '#snakes/web/icons';
import { QrCode, qrCodeSize } from '#web/kit/qr-code';
import { language, say } from '#web/kit/settings';
import { describeSpecial } from '../editing.ts';
import {
  ANSWER_KEY_WIDTHS,
  type Pack,
  type Paragraph,
  type Picture,
  planPack,
  TYPE,
} from './pack.ts';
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
  // The guide has a rule about cards if there are any, which is known only after planning once.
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
    ...(options.answerKey ? pack.answerKey : []).map((rows) =>
      headed(text.answerKey, <AnswerKey rows={rows} />),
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

/** One special of each kind that the board has, for the legend. */
function signsOn(board: Board): Special[] {
  const kinds = Array.from(
    specialsOf(board).values(),
    (special) => [typeof special === 'number' ? special > 0 : special, special] as const,
  );
  return [...new Map(kinds).values()];
}

function Scaled({
  drawn,
  box,
  scale,
}: {
  readonly drawn: Shape;
  readonly box: Box;
  readonly scale: number;
}): VNode {
  const style = { width: `${box.width * scale}mm`, height: `${box.height * scale}mm` };
  return (
    <svg viewBox={formatViewBox(box)} style={style}>
      {toNodes(drawn)}
    </svg>
  );
}

/** Text in which a sum stays on one line, unless it is longer than a line. */
function Words({ text }: { readonly text: string }): VNode {
  const pieces = piecesOf(text).map((piece) => {
    const sum = piece.trimEnd();
    return sum.includes(' ') ? [<span class="sum">{sum}</span>, piece.slice(sum.length)] : piece;
  });
  return <>{pieces}</>;
}

function Guide({
  paragraphs,
  signs,
  palette,
}: {
  readonly paragraphs: readonly Paragraph[];
  readonly signs: readonly Special[];
  readonly palette: Palette;
}): VNode {
  const legend = signs.map((sign) => (
    <span key={sign}>
      <svg viewBox="-28 -28 56 56" {...BASE_STYLE}>
        {toNodes(drawSign(sign, { x: 0, y: 0, radius: SIGN_RADIUS }, palette))}
      </svg>
      {describeSpecial(sign)}
    </span>
  ));
  return (
    <section>
      {paragraphs.map(({ kind, text }, index) =>
        kind === 'heading' ? (
          <h2 key={index}>{text}</h2>
        ) : (
          <p key={index} class={kind}>
            {kind === 'signs' ? legend : <Words text={text} />}
          </p>
        ),
      )}
    </section>
  );
}

function Cards({ rows }: { readonly rows: Pack['cards'][number] }): VNode {
  return (
    <div class="sheet-cards">
      {rows.flatMap(({ pair, height }) =>
        pair.map(({ square, text, points }) => (
          <div key={square} style={{ height: `${height}mm` }}>
            <b>{say(printText).card({ square })}</b>
            <p style={{ fontSize: `${points}pt` }}>
              <Words text={text} />
            </p>
          </div>
        )),
      )}
    </div>
  );
}

function AnswerKey({ rows }: { readonly rows: Pack['answerKey'][number] }): VNode {
  return (
    <table class="sheet-answers">
      <colgroup>
        {ANSWER_KEY_WIDTHS.map((share) => (
          <col key={share} style={{ width: `${100 * share}%` }} />
        ))}
      </colgroup>
      <tbody>
        {rows.map(({ square, ask, answer, isStacked }) => (
          <tr key={square}>
            <th>{square}</th>
            <td colSpan={isStacked ? 2 : 1}>
              <Words text={ask} />
              {isStacked && (
                <p>
                  <Words text={answer} />
                </p>
              )}
            </td>
            {!isStacked && (
              <td>
                <Words text={answer} />
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function CutOuts({ dice, inkSaving }: { readonly dice: Dice; readonly inkSaving: boolean }): VNode {
  const text = say(printText);
  return (
    <div class={inkSaving ? 'sheet-cut-outs outlines' : 'sheet-cut-outs'}>
      <p>{text.tokens}</p>
      <div>
        {Array.from({ length: MOST_PLAYERS }, (_, seat) => (
          <span key={seat}>
            <Token seat={seat} />
          </span>
        ))}
      </div>
      {dice.kind !== 'cycle' && (
        <>
          <p>{text[isCube(dice) ? 'die' : 'spinner']({ count: dice.count })}</p>
          <Scaled {...drawDie(dice)} scale={1} />
        </>
      )}
    </div>
  );
}
