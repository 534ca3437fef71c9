import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

const CACHED = { maxAge: 86_400, immutable: true };

/** Serves each folder under its name on one origin, so that a story may show its own address. */
export async function serve(folders: Record<string, string>) {
  const handlers = new Map(
    Object.entries(folders).map(([name, folder]) => [name, sirv(folder, CACHED)]),
  );

  const server = createServer((request, response) => {
    const [, name = '', ...path] = (request.url ?? '').split('/');
    const handler = handlers.get(name);
    request.url = `/${path.join('/')}`;
    if (handler) handler(request, response);
    else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const address = server.address();
  if (!address || typeof address === 'string') throw new Error('The server has no port.');
  return { url: `http://127.0.0.1:${address.port}`, close: () => server.close() };
}
