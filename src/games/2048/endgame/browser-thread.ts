// The script of a browser's worker that helps to solve an endgame.
import { type HelperSetup, helpSweep } from './kernel.ts';

addEventListener('message', ({ data }: MessageEvent<HelperSetup>) => void helpSweep(data));
