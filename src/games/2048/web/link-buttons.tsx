// The buttons that lead to the review and to the analysis board, from wherever a game is shown.
import type { VNode } from 'preact';
import { formatBoard } from '#2048/formats/notation';
import type { Board } from '#2048/rules/board';
import { playText } from '#locales/2048';
import { formatAddress } from '#web/kit/address';
import { Button, type ButtonProps } from '#web/kit/button';
import { say } from '#web/kit/settings';
import { reviewAddress } from './link.ts';

const REVIEW_ICON = 'M4 4v16h16M8 14l4-5 3 3 5-6';
export const ANALYSIS_ICON = 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5L20 20';

type Look = Partial<Pick<ButtonProps, 'label' | 'look' | 'iconOnly'>>;

export function ReviewButton({ game, ...look }: { game?: string } & Look): VNode {
  const label = say(playText).review;
  return <Button label={label} icon={REVIEW_ICON} href={reviewAddress(game)} {...look} />;
}

export function AnalyseButton(props: { board: Board; goal?: number } & Look): VNode {
  const href = analysisAddress(props.board, props.goal);
  return <Button label={say(playText).analyse} icon={ANALYSIS_ICON} href={href} {...props} />;
}

export function analysisAddress(board: Board, goal?: number): string {
  return formatAddress('2048/analysis', { board: formatBoard(board), goal });
}
