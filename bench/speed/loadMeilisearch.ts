import { rm } from 'node:fs/promises';
import { PAGING, vipTier } from '@chophien/domain';
import { readJsonLines, writeJsonLines } from '../support/jsonLines';
import { fillIndex, startMeilisearch } from '../support/meilisearch';
import { withProgram } from '../support/program';
import type { Row } from './corpus';

/** The answers that the benchmark's queries filter or count by. */
const ATTRIBUTES = ['property_type', 'area', 'rooms', 'brand_id', 'vehicle_year', 'condition'];

const SETTINGS = {
  searchableAttributes: ['title', 'body', 'names'],
  filterableAttributes: ['category_ids', 'city_id', 'district_id', 'price', ...ATTRIBUTES],
  sortableAttributes: ['rank', 'price'],
  rankingRules: ['words', 'typo', 'proximity', 'attribute', 'sort', 'exactness', 'rank:desc'],
  pagination: { maxTotalHits: PAGING.maxOffset + PAGING.maxLimit },
};

async function* documentsIn(corpus: string) {
  let id = 0;
  for await (const row of readJsonLines<Row>(corpus)) {
    const { title, body, names, price, city_id, district_id } = row;
    yield {
      ...{ id: ++id, title, body, names, price, city_id, district_id },
      ...Object.fromEntries(ATTRIBUTES.map((key) => [key, row.attributes[key]])),
      category_ids: [row.category_id, row.subcategory_id ?? []].flat(),
      rank: vipTier(row.services) * 1e13 + Date.parse(row.pushed_at),
    };
  }
}

export async function loadMeilisearch(folder: string, corpus: string): Promise<void> {
  const file = `${folder}.jsonl`;
  await rm(folder, { recursive: true, force: true });
  await writeJsonLines(file, documentsIn(corpus));
  await withProgram(startMeilisearch(folder), (meili) => fillIndex(meili, SETTINGS, file));
  await rm(file);
}
