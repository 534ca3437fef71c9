import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';

/** On a connection of its own, because keep-alive adds a false 40 ms to Meilisearch's answers. */
async function ask(url: string, body?: object) {
  const started = performance.now();
  const sent = request(url, {
    method: body ? 'POST' : 'GET',
    headers: { 'Content-Type': 'application/json' },
    agent: false,
  }).end(body && JSON.stringify(body));
  const [response] = await once(sent, 'response');
  const content = await text(response);
  const ms = performance.now() - started;

  if (response.statusCode !== 200) throw new Error(`${url}: ${response.statusCode} ${content}`);
  return { ms, answer: JSON.parse(content) };
}

export type Parameters = Record<string, string | number>;

/** A facet comes with all its choices, whether or not any was counted. */
const holdsAny = ({ choices }: { choices?: { total: number }[] }) =>
  choices?.some(({ total }) => total > 0) ?? true;

export async function askSite<Item>(base: string, path: string, parameters: Parameters) {
  const query = new URLSearchParams(Object.entries(parameters).map(([key, it]) => [key, `${it}`]));
  const { ms, answer } = await ask(`${base}/api/listing/v1${path}?${query}`);
  const items: Item[] = answer.items.filter(holdsAny);
  return { ms, items };
}

export async function askMeilisearch<Item>(base: string, search: object) {
  const { ms, answer } = await ask(`${base}/indexes/listings/search`, search);
  const items: Item[] =
    'facets' in search
      ? Object.values<object>(answer.facetDistribution).flatMap(Object.values)
      : answer.hits;
  return { ms, items };
}
