import { drawBoard } from '#snakes/drawing/picture';
import type { Context } from '#terminal/kit/command';
import { writeOutput } from '#terminal/kit/files';
import { type CourseInput, loadPlan } from './course.ts';

export async function draw(
  input: CourseInput & { readonly out?: string; readonly inkSaving?: boolean },
  context: Context,
): Promise<void> {
  const { board } = (await loadPlan(input, context)).course;
  writeOutput(input.out ?? '-', drawBoard(board, { inkSaving: input.inkSaving }));
}
