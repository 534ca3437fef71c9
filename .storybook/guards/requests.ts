import type { SetupWorker } from 'msw/browser';

const label = ({ method, url }: Request) => `${method} ${url}`;

async function hasHandler(request: Request, worker?: SetupWorker): Promise<boolean> {
  for (const handler of worker?.listHandlers() ?? []) {
    if ('info' in handler && (await handler.test({ request }))) return true;
  }
  return false;
}

/**
 * Collects each fetch or XHR that no MSW handler answers, until `stop` is called. It watches the
 * calls themselves, because most stories run no worker, and a worker also sees modules and fonts.
 */
export function watchRequests(currentWorker: () => SetupWorker | undefined) {
  const { fetch } = window;
  const { open } = XMLHttpRequest.prototype;
  const sent = new Set<string>();
  const unhandled = new Set<string>();
  const checks: Promise<unknown>[] = [];

  // A handler may match and still not answer, as one that only adds a delay does.
  function onBypass({ request, response }: { request: Request; response: Response }) {
    // MSW reports a mocked network error as a bypass too.
    if (response.type !== 'error' && sent.has(label(request))) unhandled.add(label(request));
  }

  async function check(request: Request): Promise<boolean> {
    if (!request.url.startsWith('http')) return true;
    const worker = currentWorker();
    if (sent.size === 0) worker?.events.on('response:bypass', onBypass);
    sent.add(label(request));

    const handled = await hasHandler(request, worker);
    if (!handled) unhandled.add(label(request));
    return handled;
  }

  window.fetch = async (input, init) => {
    const request = new Request(input, init);
    const handled = check(request);
    checks.push(handled);
    if (!(await handled)) throw new TypeError(`No MSW handler answers ${label(request)}`);
    return fetch(request);
  };

  XMLHttpRequest.prototype.open = function (method: string, url: string | URL, ...rest: unknown[]) {
    checks.push(check(new Request(url, { method })));
    Reflect.apply(open, this, [method, url, ...rest]);
  };

  return {
    async unhandled() {
      await Promise.all(checks);
      return [...unhandled];
    },
    stop() {
      window.fetch = fetch;
      XMLHttpRequest.prototype.open = open;
      currentWorker()?.events.removeListener('response:bypass', onBypass);
    },
  };
}
