// The process under test: the built `slideclimb web`, or a bare Socket.IO server that passes each
// message on to its room. It reports its own CPU time and memory when it is asked.
import { createServer } from 'node:http';

process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send?.({
    cpuMs: (user + system) / 1000,
    megabytes: process.resourceUsage().maxRSS / 1024,
  });
});

if (process.argv[2] === 'web') {
  await import(new URL('../../dist/terminal/cli/main.js', import.meta.url).href);
} else {
  const { Server } = await import('socket.io');
  const http = createServer();
  new Server(http).on('connection', (socket) => {
    const { room } = socket.handshake.auth;
    void socket.join(room);
    socket.on('ask', (message, reply) => {
      socket.to(room).emit('entry', message);
      reply(message);
    });
  });
  http.listen(0, '127.0.0.1', () =>
    console.log(`http://127.0.0.1:${Object(http.address()).port}/`),
  );
}
