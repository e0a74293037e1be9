import { drawBoard } from '#snakes/drawing/picture';
import type { Context } from '#terminal/kit/command';
import { writeOutput } from '#terminal/kit/files';
import { type CourseInput, loadCourse } from './course.ts';

export async function draw(
  input: CourseInput & { readonly out?: string; readonly inkSaving?: boolean },
  context: Context,
): Promise<void> {
  const { board } = await loadCourse(input, context);
  writeOutput(input.out ?? '-', drawBoard(board, { inkSaving: input.inkSaving }));
}
