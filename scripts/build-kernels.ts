// Compiles the AssemblyScript kernels into TypeScript modules that hold their bytes. A module
// needs no loader or file path, so the same kernel works in Node, a worker and anyone's bundler.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Run as a program: imported, its 13 MB would go through tsx, which takes ten seconds. */
const COMPILER = fileURLToPath(import.meta.resolve('assemblyscript/bin/asc.js'));
const GAME = 'src/games/2048';
const COMMON = ['-O3', '--runtime', 'stub', '--enable', 'simd', '--noAssert', '--use', 'abort='];
/** Warning 112 is about vectors that cross to JavaScript, but it also fires between modules. */
const QUIET = ['--disableWarning', '112'];
const MEMORY = ['--importMemory', '--zeroFilledMemory', '--noExportMemory'];
const SHARED = ['--enable', 'threads', '--sharedMemory', '--maximumMemory', '65536'];

function build(source: string, module: string, flags: readonly string[]): void {
  const entry = `${GAME}/engine/assembly/${source}.ts`;
  const output = `${GAME}/${module}.generated`;
  const words = [COMPILER, entry, ...COMMON, ...QUIET, ...MEMORY, ...flags, '-o', `${output}.wasm`];
  execFileSync(process.execPath, words, { stdio: 'inherit' });
  const base64 = readFileSync(`${output}.wasm`, 'base64');
  rmSync(`${output}.wasm`);
  writeFileSync(`${output}.ts`, `export const KERNEL_BASE64: string = '${base64}';\n`);
}

build('player', 'engine/network/player', []);
build('learner', 'engine/training/learner', SHARED);
build('endgame', 'endgame/kernel', [...SHARED, '--uncheckedBehavior', 'always']);
