import type { VNode } from 'preact';
import { playText } from '#locales/snakes-page';
import { printText } from '#locales/workshop';
import { type Box, formatViewBox } from '#snakes/drawing/geometry';
import { PAPER_MARGIN, type Paper, posterSheets, sheetFor } from '#snakes/drawing/paper';
import { drawTitled, paletteFor } from '#snakes/drawing/picture';
import { builtInName } from '#snakes/formats/link';
import type { Board } from '#snakes/rules/board';
import type { Course } from '#snakes/rules/house-rules';
import { toNodes } from '#snakes/web/board/drawing';
import { RuleList } from '#snakes/web/rule-list';
import { say } from '#web/kit/settings';
import { APP_NAME } from '#web/kit/top-bar';
import './print.css';

export interface PrintOptions {
  readonly paper: Paper;
  readonly inkSaving: boolean;
  /** Sheets across a poster. 1 is no poster. */
  readonly across: number;
}

/** On paper, a board without a title of its own goes by the name of the game. */
export function titled(board: Board): Board {
  return board.title === '' || builtInName(board)
    ? { ...board, title: say(playText).title }
    : board;
}

export interface Sheets {
  /** The board with its rules. For a poster it is also the guide to joining the parts. */
  readonly whole: VNode;
  readonly parts: readonly VNode[];
  readonly columns: number;
}

export function sheetsOf(course: Course, options: PrintOptions): Sheets {
  const text = say(printText);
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
      <footer>{text.sheet({ row, column })}</footer>
    </div>
  ));
  return { whole, parts, columns: poster.at(-1)?.column ?? 1 };
}
