import type { Context } from '../../../terminal/command.ts';
import { writeOutput } from '../../../terminal/files.ts';
import { drawBoard } from '../drawing/picture.ts';
import { type CourseInput, loadCourse } from './course.ts';

export async function draw(
  input: CourseInput & { readonly out?: string; readonly inkSaving?: boolean },
  context: Context,
): Promise<void> {
  const { board } = await loadCourse(input, context);
  writeOutput(input.out ?? '-', drawBoard(board, { inkSaving: input.inkSaving }));
}
