import type { Context } from '#terminal/kit/command';

/** The part of a command's context through which loading an engine reports. */
export type Reporter = Pick<Context, 'language' | 'note' | 'progress'>;

/** For threads, which don't own the screen. */
export const SILENT: Reporter = { language: 'en', note() {}, progress() {} };
