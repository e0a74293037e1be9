// What the analysis board and Drill share: the position in their address, and their keys.
import { useCallback, useRef } from 'preact/hooks';
import { parseLink, parseTile } from '#2048/formats/link';
import type { Board } from '#2048/rules/board';
import type { Direction } from '#2048/rules/lines';
import { checkTarget } from '#2048/rules/options';
import { newGame } from '#2048/rules/play';
import { within } from '#core/input-error';
import { useKeys } from '#web/kit/keys';
import { commandOf } from '../keys.ts';

type StudyCommand = Direction | 'undo' | 'redo';

/** Without a position, it is an opening. */
export function parseStudy(query: URLSearchParams): { board: Board; goal?: number } {
  const goal = query.get('goal');
  return {
    board: newGame(parseLink(query)).board,
    goal: goal === null ? undefined : within({ named: 'goal' }, () => checkTarget(parseTile(goal))),
  };
}

/** Listens to the keys of play, and gives the function for swipes, which stays the same. */
export function useCommands(act: (command: StudyCommand) => void): (command: StudyCommand) => void {
  const latest = useRef(act);
  latest.current = act;
  useKeys((event) => {
    const command = commandOf(event);
    if (command === undefined || command === 'hint' || command === 'watch') return false;
    act(command);
    return true;
  });
  return useCallback((command) => latest.current(command), []);
}
