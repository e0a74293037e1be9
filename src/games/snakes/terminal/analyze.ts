// `snakes analyze`: how long a game takes and who wins, as text, JSON or CSV.
import { type AnalysisOptions, analyze } from '#snakes/analysis/analyze';
import { distributionCsv, transitionCsv } from '#snakes/analysis/csv';
import { formatAnalysis } from '#snakes/analysis/result';
import type { Context } from '#terminal/kit/command';
import { writeOutput } from '#terminal/kit/files';
import { analysisLines } from './analysis-view.ts';
import { type CourseInput, loadPlan } from './course.ts';

type AnalyzeInput = CourseInput &
  AnalysisOptions & {
    readonly distribution?: string;
    readonly matrix?: string;
  };

export async function analyzeBoard(input: AnalyzeInput, context: Context): Promise<void> {
  const { course, pace } = await loadPlan(input, context);
  const { exact, distribution, matrix, players = pace?.players, right = pace?.right } = input;
  const { secondsPerTurn = pace?.secondsPerTurn, secondsPerQuestion = pace?.secondsPerQuestion } =
    input;
  const analysis = analyze(course, { players, exact, secondsPerTurn, secondsPerQuestion, right });
  if (matrix) writeOutput(matrix, transitionCsv(course, { right }));
  if (distribution) writeOutput(distribution, distributionCsv(analysis.players.turns));
  if (matrix === '-' || distribution === '-') return;
  context.print(
    context.json ? [formatAnalysis(analysis)] : analysisLines(course, analysis, context.language),
  );
}
