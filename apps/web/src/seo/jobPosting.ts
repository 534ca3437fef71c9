import type { ListingDetail } from '@chophien/domain';
import { postalAddress, posterOf } from './listingParts';
import type { Page, Thing } from './page';
import { withoutPhones } from './plainWords';

/** By the ids of the posting form's `contract_type`. Shift and remote work say nothing of hours. */
const EMPLOYMENT: Record<number, string> = {
  1: 'FULL_TIME',
  2: 'PART_TIME',
  4: 'TEMPORARY',
  5: 'INTERN',
};

/** Search engines read a job's description as HTML. */
function asHtml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('\n', '<br>');
}

function baseSalary({ salary, price, currency }: ListingDetail): Thing | undefined {
  if (!salary && !price) return undefined;
  const amount = salary
    ? { minValue: salary.min ?? undefined, maxValue: salary.max ?? undefined }
    : { value: price };
  return {
    '@type': 'MonetaryAmount',
    currency,
    value: { '@type': 'QuantitativeValue', ...amount, unitText: 'MONTH' },
  };
}

export function jobPosting(page: Page, listing: ListingDetail): Thing {
  const { contract_type = 0, vacancies } = listing.attributes;
  return {
    '@type': 'JobPosting',
    title: withoutPhones(listing.title),
    description: asHtml(withoutPhones(listing.body || listing.title)),
    datePosted: listing.published_at,
    validThrough: listing.expires_at,
    employmentType: EMPLOYMENT[contract_type],
    totalJobOpenings: vacancies,
    // The word that search engines expect for an employer who is not named.
    hiringOrganization: { '@type': 'Organization', name: posterOf(listing) || 'confidential' },
    jobLocation: { '@type': 'Place', address: postalAddress(page, listing) },
    baseSalary: baseSalary(listing),
  };
}
