// A way to a server on loopback that a test can cut, silence and listen in on.
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** `refuses` is given what a client sends, and says whether to drop that connection. */
export async function openNetwork(serverPort: number, refuses = (_sent: string) => false) {
  const links = new Set<{ near: Socket; far: Socket; sent: string }>();
  let isCut = false;
  let received = '';
  const relay = createServer((near) => {
    const link = { near, far: connect(serverPort, '127.0.0.1'), sent: '' };
    const drop = () => {
      links.delete(link);
      near.destroy();
      link.far.destroy();
    };
    links.add(link);
    for (const socket of [near, link.far]) socket.setNoDelay().on('error', drop).on('close', drop);
    if (isCut) return drop();
    near.on('data', (data) => {
      link.sent += data;
      if (refuses(String(data))) drop();
    });
    link.far.on('data', (data) => (received += data));
    near.pipe(link.far).pipe(near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const cut = () => {
    isCut = true;
    for (const { near } of links) near.destroy();
  };
  return {
    port: (relay.address() as AddressInfo).port,
    /** Drops every connection, and refuses new ones until it is mended. */
    cut,
    mend: () => void (isCut = false),
    /** The connections on which the client has sent this text stay open, and carry nothing more. */
    silence(text: string) {
      for (const { near, far, sent } of links) {
        if (sent.includes(text)) for (const socket of [near, far]) socket.unpipe();
      }
    },
    /** What the server has sent since this was last called. */
    takeReceived() {
      const text = received;
      received = '';
      return text;
    },
    close: () => {
      relay.close();
      cut();
    },
  };
}
