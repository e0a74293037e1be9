import type { VNode } from 'preact';
import type { Board } from '#2048/rules/board';
import { positionText } from '#locales/position';
import { Button } from '#web/kit/button';
import { say } from '#web/kit/settings';
import { ANALYSIS_ICON } from '../icons.ts';
import { analysisAddress } from '../link.ts';

/** The way to the analysis board from a replay or a review. */
export function AnalyseButton({ board }: { readonly board: Board }): VNode {
  const label = say(positionText).analyse;
  return <Button label={label} icon={ANALYSIS_ICON} href={analysisAddress(board)} />;
}
