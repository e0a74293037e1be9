// Loaded before the command, so that pipes pass for a terminal on every platform.
import { WriteStream } from 'node:tty';

Object.assign(process.stdin, {
  isTTY: true,
  setRawMode: (raw) => process.stdout.write(raw ? '<raw>' : '<cooked>'),
});
Object.assign(process.stdout, {
  isTTY: true,
  columns: 80,
  rows: 24,
  getColorDepth: (environment) => WriteStream.prototype.getColorDepth(environment),
});
