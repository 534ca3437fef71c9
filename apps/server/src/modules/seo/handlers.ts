import type { Handlers } from '../../platform/http/handler';
import { describeFixedPage } from './pages';
import { describeResults } from './results';

export const seoHandlers = {
  getPageSeo: ({ page }, { settings }) => describeFixedPage(settings, page),

  getResultsSeo: ({ page, ...filters }, context) => describeResults(context, filters, page),
} satisfies Partial<Handlers>;
