import {
  CATEGORY,
  canonicalResultsPath,
  countPages,
  findCategory,
  formatNumber,
  pagedTitle,
  resultsTitle,
  type SearchFilters,
  type Seo,
} from '@chophien/domain';
import type { Context } from '../../platform/context';
import { nameFilters } from '../filter';
import { DIRECTORY } from '../place';
import { findListings } from '../search';

/** Keywords and ranges can make endless pages out of the same listings. */
function isOpenEnded(filters: SearchFilters): boolean {
  return Boolean(filters.q) || Object.keys(filters).some((key) => /_(min|max)$/.test(key));
}

function countInWords({ total, total_is_exact }: { total: number; total_is_exact: boolean }) {
  if (total === 0) return 'chưa có tin đăng nào';
  return `${total_is_exact ? '' : 'hơn '}${formatNumber(total)} tin đăng`;
}

export async function describeResults(
  context: Context,
  filters: SearchFilters,
  page: number,
): Promise<Seo> {
  const { siteName, siteUrl = '' } = context.settings;
  const [names, found] = await Promise.all([
    nameFilters(context, filters),
    findListings(context, { ...filters, sort: 'newest' }, { limit: 1, offset: 0 }),
  ]);
  const title = resultsTitle(filters, DIRECTORY, {}, names);
  const isJobs = findCategory(DIRECTORY.categories, filters.category_id)?.root.id === CATEGORY.job;
  const invitation = isJobs
    ? 'Xem mức lương, yêu cầu và liên hệ trực tiếp với nhà tuyển dụng.'
    : 'Xem giá, ảnh và liên hệ trực tiếp với người đăng.';
  const hasListings = found.total > 0 && (!found.total_is_exact || page <= countPages(found.total));

  return {
    title: pagedTitle(title, page),
    description: `${title}: ${countInWords(found)} trên ${siteName}. ${invitation}`,
    canonical: siteUrl + canonicalResultsPath(filters, DIRECTORY, page),
    indexable: hasListings && !isOpenEnded(filters),
  };
}
