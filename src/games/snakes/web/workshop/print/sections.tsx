// The guide, the cards and the answer key as elements, and the ruler that measures them.
import { type ComponentChildren, render, type VNode } from 'preact';
import { printText } from '#locales/print';
import { FONT } from '#snakes/drawing/squares';
import { piecesOf } from '#snakes/drawing/text-fit';
import { plainFormulas } from '#snakes/rules/formulas';
import { QuestionText } from '#snakes/web/question-text';
import { say } from '#web/kit/settings';
import { type Entry, formulasIn, type Paragraph, USUAL_POINTS } from './entries.ts';
import { type CardRow, LENGTHS, type Ruler, type Section } from './pack.ts';

const MILLIMETRES_A_PIXEL = 25.4 / 96;
/** Printed type may run a little wider than on the screen, so it is measured with less room. */
const SAFE_SHARE = 0.99;
/** A longer sum may not fit a line, and is better broken at its spaces than inside a number. */
const LONGEST_WHOLE_SUM = 24;

/** What everything on a sheet inherits. */
export const SHEET_STYLE = {
  font: `${USUAL_POINTS}pt/1.3 ${FONT}`,
  '--heading': `${LENGTHS.heading}mm`,
  '--gap': `${LENGTHS.gap}mm`,
};

interface SectionProps {
  /** False where KaTeX or its fonts have not come: formulas are then written as plain text. */
  readonly drawsFormulas: boolean;
}

interface GuideProps extends SectionProps {
  /** Shown for the paragraph whose role is `signs`. */
  readonly legend: ComponentChildren;
}

/** Lays entries out in the page, unseen, since only the browser knows its fonts and formulas. */
export function createRuler(props: GuideProps): Ruler {
  const sections = (entries: readonly Entry[]): Record<Section, VNode> => ({
    guide: <Guide entries={entries} {...props} />,
    cards: <Cards rows={[{ pair: entries, height: 0 }]} name="card" {...props} />,
    answers: <AnswerKey entries={entries} {...props} />,
  });
  return (section, width, entries) => {
    const ruler = Object.assign(document.createElement('div'), { className: 'sheet ruler' });
    const style = { ...SHEET_STYLE, width: `${width * SAFE_SHARE}mm` };
    render(<div style={style}>{sections(entries)[section]}</div>, ruler);
    document.body.append(ruler);
    const measured = Array.from(ruler.querySelectorAll('.entry'), (entry) => ({
      height: entry.getBoundingClientRect().height * MILLIMETRES_A_PIXEL,
      isTooWide: [...entry.querySelectorAll('p')].some((p) => p.scrollWidth > p.clientWidth + 1),
    }));
    render(null, ruler);
    ruler.remove();
    return measured;
  };
}

export function Guide(props: GuideProps & { readonly entries: readonly Entry[] }): VNode {
  const contentOf = (entry: Entry): ComponentChildren => {
    const [{ role, text }] = entry.paragraphs;
    if (role === 'heading') return <h2>{text}</h2>;
    if (role === 'signs') return <p class="signs">{props.legend}</p>;
    return <Paragraphs entry={entry} drawsFormulas={props.drawsFormulas} />;
  };
  return (
    <section class="sheet-rules">
      {props.entries.map((entry, index) => (
        <div key={index} class="entry">
          {contentOf(entry)}
        </div>
      ))}
    </section>
  );
}

interface CardsProps extends SectionProps {
  readonly rows: readonly CardRow[];
  /** The text that names a card by its number. */
  readonly name: 'card' | 'deckCard';
}

export function Cards({ rows, name, drawsFormulas }: CardsProps): VNode {
  const text = say(printText);
  return (
    <div class="sheet-cards">
      {rows.flatMap(({ pair, height }, row) =>
        pair.map((entry, column) => (
          <div key={`${row} ${column}`} class="entry" style={{ minHeight: `${height}mm` }}>
            <header>
              {text[name]({ number: entry.number ?? 0 })} {entry.part && text.part(entry.part)}
            </header>
            <Paragraphs entry={entry} drawsFormulas={drawsFormulas} />
          </div>
        )),
      )}
    </div>
  );
}

export function AnswerKey(props: SectionProps & { readonly entries: readonly Entry[] }): VNode {
  const cell = (entry: Entry, isAsk: boolean): VNode => {
    const paragraphs = entry.paragraphs.filter(({ role }) => (role === 'ask') === isAsk);
    return (
      <td>
        <Paragraphs entry={{ ...entry, paragraphs }} drawsFormulas={props.drawsFormulas} />
      </td>
    );
  };
  return (
    <table class="sheet-answers">
      <tbody>
        {props.entries.map((entry, index) => (
          <tr key={index} class="entry">
            <th>{entry.number}</th>
            {cell(entry, true)}
            {cell(entry, false)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Paragraphs({ entry, drawsFormulas }: SectionProps & { readonly entry: Entry }): VNode {
  const { paragraphs, points, formulas } = entry;
  const shown = ({ text }: Paragraph): string =>
    withWholeSums(drawsFormulas && formulas !== 'plain' ? text : plainFormulas(text));
  return (
    <div class={formulas === 'small' ? 'texts tight' : 'texts'} style={{ fontSize: `${points}pt` }}>
      {paragraphs.map((each, index) => (
        <div key={index} class={`as-${each.role}`} dir={each.direction}>
          {each.mark && <b dir="ltr">{each.mark}</b>}
          <p>
            <QuestionText text={shown(each)} />
          </p>
        </div>
      ))}
    </div>
  );
}

/** Joins a sum such as "7 × 8" with spaces at which no line ends. */
function withWholeSums(text: string): string {
  if (formulasIn(text).length > 0) return text;
  return piecesOf(text)
    .map((piece) => piece.trimEnd())
    .filter((piece) => piece.includes(' ') && piece.length <= LONGEST_WHOLE_SUM)
    .reduce((all, sum) => all.replaceAll(sum, () => sum.replaceAll(' ', '\u00a0')), text);
}
