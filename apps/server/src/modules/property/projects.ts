import { CATEGORY, medianPerM2, medianRent, type ProjectSummary } from '@chophien/domain';
import { inArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { listings } from '../listing';
import { findLatestProjects, resultsUrl, type Site } from '../place';
import { countBy, findIds } from '../search';
import { findDistrict } from './directory';
import { pricedColumns } from './pricedColumns';

const PROJECT_COUNT = 8;

/** A project's prices rest on its newest so many live listings. */
const SAMPLE_SIZE = 100;

async function summarize(context: Context, project: Site): Promise<ProjectSummary> {
  const place = findDistrict(project.district_id);
  const filters = {
    category_id: CATEGORY.property,
    city_id: place?.city.id,
    district_id: project.district_id,
    project_id: project.id,
  };
  const ids = await findIds(context, { ...filters, sort: 'newest' }, SAMPLE_SIZE);
  const { total, exact } =
    ids.length < SAMPLE_SIZE
      ? { total: ids.length, exact: true }
      : await countBy(context, filters, []);

  const sample = await context
    .db()
    .select({ ...pricedColumns(), subcategory_id: listings.subcategory_id })
    .from(listings)
    .where(inArray(listings.id, ids));
  const within = (id: number) => sample.filter(({ subcategory_id }) => subcategory_id === id);

  return {
    id: project.id,
    name: project.name,
    location: place ? `${place.district.name}, ${place.city.name}` : '',
    url: resultsUrl(filters),
    total,
    total_is_exact: exact,
    sale_price_per_m2: medianPerM2(within(CATEGORY.propertySale), 'sale')?.median ?? null,
    monthly_rent: medianRent(within(CATEGORY.propertyRent)),
  };
}

export async function summarizeLatestProjects(context: Context): Promise<ProjectSummary[]> {
  const summaries = [];
  for (const project of await findLatestProjects(context, PROJECT_COUNT)) {
    summaries.push(await summarize(context, project));
  }
  return summaries;
}
