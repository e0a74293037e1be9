// Runs the built command as a user's shell would, each test in a folder and a home of its own.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';

const MAIN = fileURLToPath(new URL('../../dist/terminal/cli/main.js', import.meta.url));
const PRETEND_TERMINAL = new URL('./pretend-terminal.js', import.meta.url).href;

export interface Options {
  readonly input?: string | Uint8Array;
  readonly env?: Record<string, string>;
  /** The working folder. The home is `home` inside it. */
  readonly folder?: string;
  readonly terminal?: boolean;
  /** No file can be written past this many blocks of 512 bytes, as if the disk were full. */
  readonly fileBlocks?: number;
}

export interface Outcome {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface Running {
  readonly child: ChildProcessWithoutNullStreams;
  readonly ended: Promise<Outcome>;
  /** Waits until standard output has shown the text, and gives all of it so far. */
  readonly shows: (text: string) => Promise<string>;
}

/** An empty folder that is removed after the test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'slideclimb-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** A string of arguments is split at its spaces. */
export function start(args: string | readonly string[], options: Options = {}): Running {
  const { folder = scratchFolder(), env, terminal, fileBlocks } = options;
  const words = typeof args === 'string' ? args.split(' ').filter(Boolean) : args;
  const { PATH, SystemRoot } = process.env;
  const [program, ...rest] = [
    ...(fileBlocks ? ['sh', '-c', `ulimit -f ${fileBlocks}; exec "$@"`, 'sh'] : []),
    process.execPath,
    ...(terminal ? ['--import', PRETEND_TERMINAL] : []),
    MAIN,
    ...words,
  ];
  const child = spawn(program, rest, {
    cwd: folder,
    env: { PATH, SystemRoot, LANG: 'en_US.UTF-8', SLIDECLIMB_HOME: join(folder, 'home'), ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  // A command may end before it has read all that it was sent.
  child.stdin.on('error', () => {});
  const ended = new Promise<Outcome>((resolve) =>
    child.on('close', (code) => resolve({ code, ...output })),
  );
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });
  const shows = (text: string) =>
    new Promise<string>((resolve, reject) => {
      const look = () => output.stdout.includes(text) && resolve(output.stdout);
      child.stdout.on('data', look);
      look();
      void ended.then(() => reject(new Error(`Ended without showing ${text}: ${output.stderr}`)));
    });
  return { child, ended, shows };
}

export function slideclimb(
  args: string | readonly string[],
  options: Options = {},
): Promise<Outcome> {
  const { child, ended } = start(args, options);
  child.stdin.end(options.input);
  return ended;
}

/** What a command that must succeed prints with --json. */
export async function jsonOf(args: string | readonly string[], options: Options = {}) {
  const { code, stdout, stderr } = await slideclimb(
    typeof args === 'string' ? `${args} --json` : [...args, '--json'],
    options,
  );
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}
