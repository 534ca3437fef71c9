import type { Plugin } from 'vite';

/** For `pnpm dev`: renders pages from source, with data from the API that Vite proxies. */
export function renderInDevelopment(): Plugin {
  return {
    name: 'render-in-development',
    configureServer: (server) => () => {
      server.middlewares.use(async (request, response, next) => {
        try {
          const { render } = await server.ssrLoadModule('/src/entry-server.tsx');
          const url = `http://localhost:${server.config.server.port}${request.originalUrl}`;
          const page: Response = await render(new Request(url), { fetch, nonce: '', apiBases: {} });
          response.writeHead(page.status, Object.fromEntries(page.headers)).end(await page.text());
        } catch (error) {
          next(error);
        }
      });
    },
  };
}
