import { organizationUrl } from '../business/address';
import type { Employer } from '../business/employer';
import { CATEGORY } from '../category/ids';
import type { FilterKey } from '../filter/keys';
import type { FilterValues } from '../filter/schemas';
import { JOB_SEARCH, jobConfigOf } from '../job/config';
import { SERVICE, serviceFlag } from '../listing/service';
import type { SearchFilters } from '../search/schemas';
import { sampleFilterConfig, sampleFilterValues } from './filter';
import { sampleListings } from './listings';

const TOP = serviceFlag(SERVICE.jobTop);
const URGENT = serviceFlag(SERVICE.jobUrgent);
const PLACEMENTS = [TOP | URGENT, TOP, URGENT];

export function sampleJobConfig() {
  return jobConfigOf(sampleFilterConfig(CATEGORY.job));
}

export function sampleJobEmployer(): Employer {
  const url = organizationUrl({ id: 1, tax_code: '0312345673' });
  return { id: 1, name: 'Công ty TNHH Thương mại Sao Mai', logo_url: null, url };
}

/** The placed ones come first, and every other one has an employer. */
export function sampleJobCards(count: number, seed = 1) {
  return sampleListings({ count, seed, categoryId: CATEGORY.job }).map((listing, index) => ({
    ...listing,
    services: PLACEMENTS[index] ?? 0,
    employer: index % 2 === 0 ? sampleJobEmployer() : null,
    experience: listing.specs.find(({ key }) => key === 'experience')?.value ?? null,
  }));
}

export function sampleTopJobs(count: number) {
  return sampleJobCards(count, 77).map((job) => ({ ...job, services: TOP }));
}

export function sampleJobFilterValues(filters: SearchFilters, keys?: FilterKey[]): FilterValues {
  const values = sampleFilterValues({ ...filters, ...JOB_SEARCH }, keys);
  const bands = sampleJobConfig().salary_bands.map(({ id, name }) => ({
    id,
    name,
    total: Math.floor(values.total / (id + 2)),
  }));
  return {
    ...values,
    items: values.items.map((item) => (item.key === 'price' ? { ...item, choices: bands } : item)),
  };
}
