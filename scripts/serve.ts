import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

/** Serves dist/ to this machine alone, on `port` or, if that is taken, on any free one. */
export async function serve(port: number): Promise<{ server: Server; address: string }> {
  const server = createServer(sirv('dist', { dev: true }));
  const listen = (on: number): Promise<unknown> => once(server.listen(on, '127.0.0.1'), 'listening');
  await listen(port).catch(() => listen(0));
  return { server, address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}
