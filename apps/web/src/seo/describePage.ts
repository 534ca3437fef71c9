import {
  type ApiClient,
  findJobs,
  getArticle,
  getArticles,
  getJobEmployer,
  getListing,
  getOrganization,
  getPageSeo,
  getResultsSeo,
  getSellerProfile,
  searchListings,
} from '@chophien/api';
import {
  type Article,
  articleTrail,
  CATEGORY,
  canonicalOf,
  filtersAt,
  formatPricing,
  type ListingDetail,
  PUBLIC_PAGES,
  pagedTitle,
  pageWindow,
  resultsTrail,
  type SearchFilters,
  type SeoPage,
  searchUrl,
  seoPageSchema,
} from '@chophien/domain';
import { listingThing } from './listingThing';
import type { Page, PageFacts } from './page';
import { snippet } from './plainWords';
import type { Loaded } from './recordLoads';
import { articleThing, breadcrumbs, itemList, organization, webSite } from './siteThings';

interface LoadedPage extends Page {
  client: ApiClient;
  loaded: Loaded;
}

/** Screens show the last page that can be opened in place of a later one, so read the address too. */
function isPastTheEnd({ url, site }: Page, list: { items: unknown[] } | undefined): boolean {
  const { page } = canonicalOf(url, site.directory);
  return page > 1 && (list?.items.length === 0 || Number(url.searchParams.get('page')) > page);
}

function describeListing(page: LoadedPage, listing: ListingDetail): PageFacts {
  const { url, site } = page;
  if (url.pathname !== listing.url) return { movedTo: listing.url + url.search };

  const isLive = listing.state === 'active';
  const scope = {
    category_id: listing.subcategory_id ?? listing.category_id,
    city_id: listing.city_id,
    district_id: listing.district_id ?? undefined,
  };
  const trail = [
    ...resultsTrail(scope, site.directory),
    { label: listing.title, url: listing.url },
  ];
  const employer = page.loaded(getJobEmployer)?.employer;
  return {
    description: snippet(`${formatPricing(listing)}, ${listing.location}. ${listing.body}`),
    indexable: isLive,
    image: listing.cover,
    things: isLive ? [listingThing(page, listing, employer), breadcrumbs(page, trail)] : [],
  };
}

function describeArticle(page: Page, article: Article): PageFacts {
  const trail = [...articleTrail(), { label: article.title, url: article.url }];
  return {
    canonical: article.url,
    indexable: true,
    isArticle: true,
    things: [articleThing(page, article), breadcrumbs(page, trail)],
  };
}

/** The jobs category's own slugs lead to the jobs section. */
function movedJobsAddress({ url, site }: Page): string | undefined {
  const inPath = filtersAt({ pathname: url.pathname, search: '' }, site.directory);
  const path = inPath?.category_id === CATEGORY.job && searchUrl(inPath, site.directory);
  return path && path !== url.pathname ? path + url.search : undefined;
}

async function describeResults(page: LoadedPage, filters: SearchFilters): Promise<PageFacts> {
  const movedTo = movedJobsAddress(page);
  if (movedTo) return { movedTo };

  const results = page.loaded(searchListings) ?? page.loaded(findJobs);
  if (isPastTheEnd(page, results)) return { isPastTheEnd: true };
  // A keyword search is never listed, so it is not worth searching for twice.
  if (!results || filters.q) return {};

  const number = canonicalOf(page.url, page.site.directory).page;
  const seo = await page.client.load(getResultsSeo, { ...filters, page: number }).catch(() => null);
  return {
    // An outage of the SEO service must not take pages out of search engines.
    ...(seo ?? { indexable: results.items.length > 0 }),
    image: results.items.find(({ cover }) => cover)?.cover,
    things: [
      breadcrumbs(page, resultsTrail(filters, page.site.directory)),
      itemList(page, results.items, pageWindow(number).offset),
    ],
  };
}

async function describeFixedPage(page: LoadedPage, name: SeoPage): Promise<PageFacts> {
  if (isPastTheEnd(page, page.loaded(getArticles))) return { isPastTheEnd: true };

  const number = canonicalOf(page.url, page.site.directory).page;
  const seo = await page.client.load(getPageSeo, { page: name }).catch(() => null);
  return {
    title: seo ? pagedTitle(seo.title, number) : undefined,
    description: seo?.description,
    indexable: seo?.indexable ?? true,
    things: name === 'home' ? [webSite(page), organization(page)] : [],
  };
}

/** Knows a public page by its address and by what it preloaded. Any other page is private. */
export async function describePage(page: LoadedPage): Promise<PageFacts> {
  const { url, site, loaded } = page;
  const { path } = canonicalOf({ pathname: url.pathname, search: '' }, site.directory);
  const fixed = seoPageSchema.options.find((name) => PUBLIC_PAGES[name].path === path);
  if (fixed) return describeFixedPage(page, fixed);

  const filters = filtersAt(url, site.directory);
  if (filters) return describeResults(page, filters);

  const listing = loaded(getListing);
  if (listing) return describeListing(page, listing);

  const article = loaded(getArticle);
  if (article) return describeArticle(page, article);

  const company = loaded(getOrganization)?.organization;
  if (company && !url.pathname.includes(company.tax_code)) return { movedTo: company.url };

  const seller = loaded(getSellerProfile);
  return seller ? { indexable: seller.total > 0, isPastTheEnd: isPastTheEnd(page, seller) } : {};
}
