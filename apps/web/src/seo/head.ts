import { canonicalOf, pagedTitle } from '@chophien/domain';
import type { PageMeta } from '../shell/usePageMeta';
import type { Head } from './HeadTags';
import { absolute, type Page, type PageFacts } from './page';
import { snippet } from './plainWords';

/** Joins what the rendered route said of itself with what its data says. */
export function headOf(page: Page, meta: Partial<PageMeta>, facts: PageFacts): Head {
  const { config, directory } = page.site;
  const own = canonicalOf(page.url, directory);
  const status = facts.isPastTheEnd ? 404 : (meta.status ?? 200);
  const isFound = status === 200;
  const { image } = facts;

  return {
    status,
    siteName: config.site_name,
    title: facts.title ?? (meta.title && pagedTitle(meta.title, own.page)),
    description: facts.description ?? (meta.description && snippet(meta.description)),
    canonical: isFound ? absolute(page, facts.canonical ?? own.path) : undefined,
    // A crawler that meets a 503 comes back later, unless it is told to forget the page.
    noindex: status < 500 && !(isFound && facts.indexable),
    type: facts.isArticle ? 'article' : 'website',
    image: image ? { ...image, url: absolute(page, image.url) } : undefined,
    things: (isFound && facts.indexable && facts.things) || [],
  };
}
