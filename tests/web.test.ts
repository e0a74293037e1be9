import { expect, it } from 'vitest';
import { slideclimb, start } from './support/command.ts';

it('web prints the address of the built app, and a second one explains the busy port', async () => {
  const url = new URL((await start('web --port 0').shows('/\n')).trim());
  expect(url.hostname).toBe('127.0.0.1');
  expect(await (await fetch(url)).text()).toContain('<title>');
  expect(await slideclimb(`web --port ${url.port}`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`Port ${url.port} is already in use`),
  });
});
