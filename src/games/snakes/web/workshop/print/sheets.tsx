import type { VNode } from 'preact';
import { APP_NAME } from '../../../../../ui/messages.ts';
import { say } from '../../../../../ui/settings.ts';
import { type Box, formatViewBox } from '../../../drawing/geometry.ts';
import { PAPER_MARGIN, type Paper, posterSheets, sheetFor } from '../../../drawing/paper.ts';
import { drawTitled, paletteFor } from '../../../drawing/picture.ts';
import type { Board } from '../../../rules/board.ts';
import type { Course } from '../../../rules/house-rules.ts';
import { toNodes } from '../../board/drawing.tsx';
import { builtInName } from '../../links.ts';
import { messages as common } from '../../messages.ts';
import { RuleList } from '../../rule-list.tsx';
import { messages } from './messages.ts';
import './print.css';

export interface PrintOptions {
  readonly paper: Paper;
  readonly inkSaving: boolean;
  /** Sheets across a poster. 1 is no poster. */
  readonly across: number;
}

/** On paper, a board without a title of its own goes by the name of the game. */
export function titled(board: Board): Board {
  return board.title === '' || builtInName(board) ? { ...board, title: say(common).title } : board;
}

export interface Sheets {
  /** The board with its rules. For a poster it is also the guide to joining the parts. */
  readonly whole: VNode;
  readonly parts: readonly VNode[];
  readonly columns: number;
}

export function sheetsOf(course: Course, options: PrintOptions): Sheets {
  const text = say(messages);
  const { drawn, box } = drawTitled(titled(course.board), paletteFor(options));
  const size = sheetFor(box, options.paper);
  const page = `${options.paper}${size.isSideways ? '-sideways' : ''}`;
  const style = { page, '--width': size.width, '--height': size.height, '--margin': PAPER_MARGIN };
  const picture = (part: Box): VNode => <svg viewBox={formatViewBox(part)}>{toNodes(drawn)}</svg>;
  const poster = options.across > 1 ? posterSheets(box, size, options.across) : [];
  const whole = (
    <div class="sheet" style={style}>
      <div class="sheet-whole" style={{ '--aspect': box.width / box.height }}>
        {picture(box)}
        <section>
          <h2>{text.howToPlay}</h2>
          <RuleList course={course} />
        </section>
      </div>
      <footer>{APP_NAME}</footer>
    </div>
  );
  const parts = poster.map(({ row, column, box: part }) => (
    <div key={`${row} ${column}`} class="sheet" style={style}>
      <div class="sheet-part">{picture(part)}</div>
      <footer>{text.sheet(row, column)}</footer>
    </div>
  ));
  return { whole, parts, columns: poster.at(-1)?.column ?? 1 };
}
