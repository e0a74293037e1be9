// Compiles the AssemblyScript kernels into TypeScript modules that hold their bytes. A module
// needs no loader or file path, so the same kernel works in Node, a worker and anyone's bundler.
import { writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

const ENGINE = 'src/games/2048/engine';
const COMMON = ['-O3', '--runtime', 'stub', '--enable', 'simd', '--noAssert', '--use', 'abort='];
const MEMORY = ['--importMemory', '--zeroFilledMemory', '--noExportMemory'];
const SHARED = ['--enable', 'threads', '--sharedMemory', '--maximumMemory', '65536'];

async function build(name: string, folder: string, flags: readonly string[]): Promise<void> {
  const entry = `${ENGINE}/assembly/${name}.ts`;
  const { error } = await asc.main([entry, ...COMMON, ...MEMORY, ...flags, '-o', name], {
    stderr: process.stderr,
    writeFile(_path, bytes) {
      const base64 = Buffer.from(bytes).toString('base64');
      const source = `export const KERNEL_BASE64: string = '${base64}';\n`;
      writeFileSync(`${ENGINE}/${folder}/${name}.generated.ts`, source);
    },
  });
  if (error) throw error;
}

await build('player', 'network', []);
await build('learner', 'training', SHARED);
