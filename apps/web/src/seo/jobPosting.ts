import type { Employer, ListingDetail } from '@chophien/domain';
import { postalAddress, posterOf, specOf } from './listingParts';
import { absolute, type Page, type Thing } from './page';
import { withoutPhones } from './plainWords';

/** By the ids of the posting form's `contract_type`. Shift and remote work say nothing of hours. */
const EMPLOYMENT: Record<number, string> = {
  1: 'FULL_TIME',
  2: 'PART_TIME',
  4: 'TEMPORARY',
  5: 'INTERN',
};

const REMOTE_CONTRACT = 6;
const NO_REQUIREMENTS = 1;

/** The least that each choice of `experience` asks for. */
const MONTHS_OF_EXPERIENCE: Record<number, number> = { 2: 1, 3: 12, 4: 36, 5: 60 };

/** By the ids of `education`, in the words that search engines know. */
const CREDENTIAL: Record<number, string> = {
  2: 'high school',
  3: 'professional certificate',
  4: 'associate degree',
  5: 'bachelor degree',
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

function hiringOrganization(page: Page, listing: ListingDetail, employer?: Employer | null): Thing {
  if (!employer || listing.is_anonymous) {
    // The word that search engines expect for an employer who is not named.
    return { '@type': 'Organization', name: posterOf(listing) || 'confidential' };
  }
  return {
    '@type': 'Organization',
    name: employer.name,
    sameAs: employer.url ? absolute(page, employer.url) : undefined,
    logo: employer.logo_url ? absolute(page, employer.logo_url) : undefined,
  };
}

function requirements({ attributes: { experience = 0, education = 0 } }: ListingDetail) {
  const monthsOfExperience = MONTHS_OF_EXPERIENCE[experience];
  const credentialCategory = CREDENTIAL[education];
  return {
    experienceRequirements:
      experience === NO_REQUIREMENTS
        ? 'no requirements'
        : monthsOfExperience && {
            '@type': 'OccupationalExperienceRequirements',
            monthsOfExperience,
          },
    educationRequirements:
      education === NO_REQUIREMENTS
        ? 'no requirements'
        : credentialCategory && {
            '@type': 'EducationalOccupationalCredential',
            credentialCategory,
          },
  };
}

export function jobPosting(page: Page, listing: ListingDetail, employer?: Employer | null): Thing {
  const { contract_type = 0, vacancies } = listing.attributes;
  return {
    '@type': 'JobPosting',
    title: withoutPhones(listing.title),
    description: asHtml(withoutPhones(listing.body || listing.title)),
    datePosted: listing.published_at,
    validThrough: listing.expires_at,
    employmentType: EMPLOYMENT[contract_type],
    totalJobOpenings: vacancies,
    identifier: {
      '@type': 'PropertyValue',
      name: page.site.config.site_name,
      value: `${listing.id}`,
    },
    industry: specOf(listing, 'job_type'),
    // Nobody would receive an application to an imported job.
    directApply: listing.can_message,
    hiringOrganization: hiringOrganization(page, listing, employer),
    jobLocation: { '@type': 'Place', address: postalAddress(page, listing) },
    ...(contract_type === REMOTE_CONTRACT && {
      jobLocationType: 'TELECOMMUTE',
      applicantLocationRequirements: { '@type': 'Country', name: 'VN' },
    }),
    baseSalary: baseSalary(listing),
    ...requirements(listing),
  };
}
