// A mistake from the endgame trainer, as a puzzle. Its chances were stored with it, so it needs no table.
import type { VNode } from 'preact';
import { describeGrade, goodMoves, gradeMove } from '#2048/endgame/grades';
import { describeGoal } from '#2048/endgame/wording';
import type { EndgameMistake } from '#2048/progress/endgame-tries';
import { tellBlocked } from '#2048/wording';
import { directionText } from '#locales/2048';
import { trainerText } from '#locales/endgame-trainer';
import { reviewText } from '#locales/review';
import { language, say } from '#web/kit/settings';
import { PuzzleBoard, type PuzzleProps, useMistakePuzzle } from '../coach/review/puzzle.tsx';
import { LastGrade } from './trainer.tsx';

type Props = Omit<PuzzleProps, 'puzzle' | 'goal'> & { readonly puzzle: EndgameMistake };

export function EndgamePuzzle({ puzzle: mistake, onResult, ...frame }: Props): VNode {
  const { chances, played, best, goal, at } = mistake;
  const puzzle = useMistakePuzzle({ ...mistake, alsoGood: goodMoves(chances) }, onResult);
  const { latest } = puzzle.progress;
  const isOver = !puzzle.step;
  const text = say(reviewText);
  const names = say(directionText);
  const prompt = (): string => {
    if (latest?.is === 'blocked') return tellBlocked(latest.direction, language.value);
    if (latest?.is === 'right')
      return describeGrade(gradeMove(chances, latest.direction), language.value);
    if (latest) return say(trainerText).notThat({ direction: names[latest.direction] });
    return isOver
      ? say(trainerText).answer({ direction: names[best] })
      : say(trainerText).challenge({ direction: names[played] });
  };
  return (
    <PuzzleBoard
      {...frame}
      caption={describeGoal({ goal, at }, language.value)}
      puzzle={puzzle}
      locks={say(trainerText).locked}
      prompt={prompt()}
      arrows={{
        better: isOver ? (latest?.direction ?? best) : undefined,
        tried: puzzle.miss ?? mistake,
        reason: at && { tiles: [at] },
      }}
      showAnswerLabel={text.showAnswer}
    >
      {isOver && <LastGrade grade={mistake} />}
    </PuzzleBoard>
  );
}
