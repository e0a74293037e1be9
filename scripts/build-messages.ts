import { writeMessages } from './messages/compile.ts';

const [source, output] = process.argv.slice(2);
writeMessages(source, output);
