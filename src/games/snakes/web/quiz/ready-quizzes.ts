// Quizzes of our own, with which a teacher can try everything before bringing a file.
import { formatNumber } from '#i18n/language';
import type { Locale } from '#i18n/text';
import { readyText } from '#locales/make-quiz';
import type { Question } from '#snakes/rules/question';

const FACTORS = [3, 4, 6, 7, 8, 9, 12];
// biome-ignore format: a table of fractions reads best in a row
const FRACTIONS = [[1, 2], [1, 4], [3, 4], [1, 5], [2, 5], [3, 5], [4, 5], [1, 10], [3, 10], [7, 10], [1, 20], [1, 25]];

export interface ReadyQuiz {
  readonly title: string;
  readonly questions: readonly Question[];
}

export function readyQuizzes(language: Locale): ReadyQuiz[] {
  const text = readyText(language);
  return [
    { title: text.tables, questions: timesTables() },
    { title: text.percentages, questions: percentages(language) },
    { title: text.science, questions: text.scienceQuestions.split('\n').map(parseLine) },
  ];
}

function timesTables(): Question[] {
  return FACTORS.flatMap((first, index) =>
    FACTORS.slice(index).map((second) => ({
      ask: `${second} × ${first}`,
      answer: String(first * second),
      explain: `${second} × ${first} = ${second} × ${first - 1} + ${second} = ${second * (first - 1)} + ${second}`,
    })),
  );
}

/** The wrong choices are the usual slips, such as taking the denominator for the percentage. */
function percentages(language: Locale): Question[] {
  const percent = (value: number): string =>
    formatNumber(value / 100, language, { style: 'percent' });
  return FRACTIONS.map(([part, whole]) => {
    const value = (100 * part) / whole;
    const slips = [whole, 10 * part + whole, 100 - value, 10 * part, 2 * whole, 15];
    const choices = [...new Set([value, ...slips])].slice(0, 4).sort((low, high) => low - high);
    return {
      ask: readyText(language).asPercentage({ fraction: `${part}/${whole}` }),
      choices: choices.map(percent),
      answer: percent(value),
      explain: `${part}/${whole} = ${value}/100`,
    };
  });
}

/** A line is the question, its choices with a star before the right one, and the explanation, parted by bars. */
function parseLine(line: string): Question {
  const [ask, ...choices] = line.split('|');
  const explain = choices.pop();
  const answer = choices.find((choice) => choice.startsWith('*'))?.slice(1);
  return { ask, choices: choices.map((choice) => choice.replace(/^\*/, '')), answer, explain };
}
