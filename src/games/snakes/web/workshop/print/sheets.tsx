// The sheets of a print pack, at their real size. The preview shows the same ones, scaled down.
import type { ComponentChildren, VNode } from 'preact';
import { printable } from '#core/input';
import { printText } from '#locales/print';
import { playText } from '#locales/snakes-page';
import type { LongWork } from '#play/long-work';
import { SIGN_RADIUS } from '#snakes/drawing/faces';
import { type Box, formatViewBox, type Shape } from '#snakes/drawing/geometry';
import type { Palette } from '#snakes/drawing/palette';
import { drawDie, isCube, type Paper, smallestType, usableArea } from '#snakes/drawing/paper';
import { BASE_STYLE, drawTitled, paletteFor } from '#snakes/drawing/picture';
import { drawSign } from '#snakes/drawing/squares';
import type { Size } from '#snakes/drawing/text-fit';
import type { BoardPlan } from '#snakes/formats/board-data';
import { builtInName } from '#snakes/formats/link';
import { describeRules } from '#snakes/formats/rule-words';
import { allQuestions, type Board, type Special, specialsOf } from '#snakes/rules/board';
import type { Dice } from '#snakes/rules/dice';
import { MOST_PLAYERS } from '#snakes/rules/play';
import { toNodes } from '#snakes/web/board/drawing';
import { Token } from '#snakes/web/icons';
import { QrCode, qrCodeSize } from '#web/kit/qr-code';
import { language, say } from '#web/kit/settings';
import { describeSpecial } from '../editing.ts';
import { type Paragraph, paragraph } from './entries.ts';
import { type PackContents, type Picture, planPack } from './pack.ts';
import { AnswerKey, Cards, createRuler, Guide, SHEET_STYLE } from './sections.tsx';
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
  /** Otherwise they are written as plain text. */
  readonly drawsFormulas: boolean;
}

/** Phones read a code whose modules are this many millimetres wide. */
const QR = { module: 0.42, least: 26, caption: 9 };

/** On paper, a board without a title of its own goes by the name of the game. */
export function titled(board: Board): Board {
  return board.title === '' || builtInName(board)
    ? { ...board, title: say(playText).title }
    : board;
}

/** The answer key comes last, so that it is easy to keep back. */
export function* sheetsOf(plan: BoardPlan, options: PrintOptions): LongWork<void, VNode[]> {
  const text = say(printText);
  const { course } = plan;
  const { paper, link, drawsFormulas } = options;
  const [board, palette, upright] = [titled(course.board), paletteFor(options), usableArea(paper)];
  const side = link ? Math.max(QR.least, qrCodeSize(link) * QR.module) : 0;
  const legend = <Legend signs={signsOn(board)} palette={palette} />;
  const contents: PackContents = {
    course: { ...course, board },
    paper,
    across: options.across,
    guide: guideOf(plan, options),
    cardRule: text.cardRule,
    code: link ? { width: side, height: side + QR.caption } : undefined,
    answerWords: options.answerKey ? { anyAnswer: text.anyAnswer, or: text.or } : undefined,
  };
  const pack = yield* planPack(contents, createRuler({ legend, drawsFormulas }));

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
      <Guide entries={part} {...{ legend, drawsFormulas }} />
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
    ...pack.cards.map((rows) =>
      headed(text.cards, <Cards name="card" {...{ rows, drawsFormulas }} />),
    ),
    ...pack.deck.map((rows) =>
      headed(text.cards, <Cards name="deckCard" {...{ rows, drawsFormulas }} />),
    ),
    ...(options.cutOuts
      ? [headed(text.cutOuts, <CutOuts dice={course.rules.dice} inkSaving={options.inkSaving} />)]
      : []),
    ...pack.answerKey.map((entries) =>
      headed(text.answerKey, <AnswerKey {...{ entries, drawsFormulas }} />),
    ),
  ];
}

function guideOf({ course, instructions = '' }: BoardPlan, options: PrintOptions): Paragraph[] {
  const text = say(printText);
  const hasDeck = course.rules.ask === 'turn' && allQuestions(course.board).length > 0;
  const rules = [
    ...(hasDeck ? [text.deckRule] : []),
    ...(hasDeck && options.answerKey ? [text.deckKeyRule] : []),
    ...describeRules(course, language.value),
  ];
  const own = instructions.split('\n').filter((line) => line.trim());
  return [
    paragraph('heading', text.howToPlay),
    ...own.map((line) => paragraph('own', line)),
    ...rules.map((rule) => paragraph('rule', rule)),
    ...(specialsOf(course.board).size > 0 ? [paragraph('signs', '')] : []),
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
  return (
    <div
      class={area.width > area.height ? 'sheet sideways' : 'sheet'}
      style={{ ...SHEET_STYLE, '--width': `${width}mm`, '--height': `${height}mm`, page: paper }}
    >
      <footer>{footer}</footer>
      <div style={{ width: `${area.width}mm`, height: `${area.height}mm` }}>{children}</div>
    </div>
  );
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

function Legend({ signs, palette }: { signs: readonly Special[]; palette: Palette }): VNode {
  return (
    <>
      {signs.map((sign) => (
        <span key={sign}>
          <svg viewBox="-28 -28 56 56" {...BASE_STYLE}>
            {toNodes(drawSign(sign, { x: 0, y: 0, radius: SIGN_RADIUS }, palette))}
          </svg>
          {describeSpecial(sign)}
        </span>
      ))}
    </>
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
