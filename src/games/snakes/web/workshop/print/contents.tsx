// What stands on the sheets of a print pack.
import type { VNode } from 'preact';
import { printText } from '#locales/workshop';
import { drawDie, isCube } from '#snakes/drawing/cut-outs';
import { type Box, formatViewBox } from '#snakes/drawing/geometry';
import type { Palette } from '#snakes/drawing/palette';
import { BASE_STYLE } from '#snakes/drawing/picture';
import type { Shape } from '#snakes/drawing/shape';
import { drawSign, SIGN_RADIUS } from '#snakes/drawing/signs';
import { piecesOf } from '#snakes/drawing/text-fit';
import { type Special } from '#snakes/rules/board';
import type { Dice } from '#snakes/rules/dice';
import { MOST_PLAYERS } from '#snakes/rules/options';
import { toNodes } from '#snakes/web/board/drawing';
import { Token } from '#snakes/web/board/token';
import { say } from '#web/kit/settings';
import { describeSpecial } from '../editor/editing.ts';
import { KEY_SHARES, type Pack, type Paragraph } from './pack.ts';

export function Scaled({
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

/** Text whose sums are broken only where a whole line can't hold them. */
function Words({ text }: { readonly text: string }): VNode {
  const pieces = piecesOf(text).map((piece) => {
    const sum = piece.trimEnd();
    return sum.includes(' ') ? [<span class="sum">{sum}</span>, piece.slice(sum.length)] : piece;
  });
  return <>{pieces}</>;
}

export function Guide({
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

export function Cards({ rows }: { readonly rows: Pack['cards'][number] }): VNode {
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

export function Key({ rows }: { readonly rows: Pack['key'][number] }): VNode {
  return (
    <table class="sheet-key">
      <colgroup>
        {KEY_SHARES.map((share) => (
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

export function CutOuts({
  dice,
  inkSaving,
}: {
  readonly dice: Dice;
  readonly inkSaving: boolean;
}): VNode {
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
