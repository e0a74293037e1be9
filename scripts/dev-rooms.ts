// The rooms of `npm run dev`, which starts this again whenever a file that it imports changes.
import { startRooms } from '#terminal/cli/server';

await startRooms(
  { port: Number(process.argv[2]), database: 'node_modules/.cache/slideclimb/rooms.sqlite' },
  { language: 'en', note: console.error },
);
