import { canonicalResultsPath, PUBLIC_PAGES, pagedTitle, resultsTitle } from '@chophien/domain';
import { CATEGORY_TREE } from '@chophien/domain/catalog';
import { SAMPLE_CITIES, SAMPLE_FOOTER } from '@chophien/domain/samples';
import type { ExampleInputs, Examples } from './example';

const DIRECTORY = { categories: CATEGORY_TREE, cities: SAMPLE_CITIES };

export const seoExamples = {
  getPageSeo: ({ page }) => ({
    title: PUBLIC_PAGES[page].title,
    description: SAMPLE_FOOTER.about_us,
    canonical: PUBLIC_PAGES[page].path,
    indexable: true,
  }),
  getResultsSeo: ({ page, ...filters }) => ({
    title: pagedTitle(resultsTitle(filters, DIRECTORY), page),
    description: 'Xem giá, ảnh và liên hệ trực tiếp với người đăng.',
    canonical: canonicalResultsPath(filters, DIRECTORY, page),
    indexable: !filters.q,
  }),
} satisfies Partial<Examples>;

export const seoInputs: ExampleInputs = { getPageSeo: { page: 'home' } };
