import { serveApp } from './server.ts';

console.log((await serveApp(Number(process.argv[2]))).url);
