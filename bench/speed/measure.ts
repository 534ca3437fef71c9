import { askMeilisearch, askSite } from '../support/ask';
import { percentile } from '../support/statistics';
import type { Query } from './classes';

const TIMED_PASSES = 3;

interface Sample {
  query: Query;
  ms: number;
  items: unknown[];
}

function summarize(samples: Sample[]) {
  const times = samples.map(({ ms }) => ms);
  return {
    p50: percentile(times, 0.5),
    p95: percentile(times, 0.95),
    /** The share of answers that held anything, which shows that both did the work. */
    answered: samples.filter(({ items }) => items.length > 0).length / samples.length,
    slowest: samples.toSorted((a, b) => b.ms - a.ms).slice(0, 5),
  };
}

export type Summary = ReturnType<typeof summarize>;

/** One query at a time, to each engine in turn, so that any noise meets both. */
export async function measure(queries: Query[], site: string, meili: string | undefined) {
  const ours: Sample[] = [];
  const theirs: Sample[] = [];
  for (let pass = 0; pass <= TIMED_PASSES; pass++) {
    for (const query of queries) {
      ours.push({ query, ...(await askSite(site, query.path, query.ours)) });
      if (meili) theirs.push({ query, ...(await askMeilisearch(meili, query.theirs)) });
    }
  }
  // The first pass only warms both up.
  return {
    ours: summarize(ours.slice(queries.length)),
    theirs: summarize(theirs.slice(queries.length)),
  };
}
