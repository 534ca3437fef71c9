import { type ArticleSummary, type MenuItem, PATH } from '@chophien/domain';
import { absolute, type Page, type Thing } from './page';

export function organization(page: Page): Thing {
  const { site_name, support_phone, help_email } = page.site.config;
  return {
    '@type': 'Organization',
    name: site_name,
    url: absolute(page, PATH.home),
    logo: absolute(page, '/favicon.svg'),
    contactPoint: {
      '@type': 'ContactPoint',
      contactType: 'customer support',
      telephone: support_phone,
      email: help_email,
    },
  };
}

export function webSite(page: Page): Thing {
  return {
    '@type': 'WebSite',
    name: page.site.config.site_name,
    url: absolute(page, PATH.home),
    inLanguage: 'vi',
    potentialAction: {
      '@type': 'SearchAction',
      target: `${absolute(page, PATH.search)}?q={search_term_string}`,
      'query-input': 'required name=search_term_string',
    },
  };
}

export function breadcrumbs(page: Page, trail: readonly MenuItem[]): Thing {
  return {
    '@type': 'BreadcrumbList',
    itemListElement: trail.map(({ label, url }, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      name: label,
      item: absolute(page, url),
    })),
  };
}

export function itemList(
  page: Page,
  items: readonly { title: string; url: string }[],
  offset: number,
): Thing {
  return {
    '@type': 'ItemList',
    itemListElement: items.map(({ title, url }, index) => ({
      '@type': 'ListItem',
      position: offset + index + 1,
      name: title,
      url: absolute(page, url),
    })),
  };
}

export function articleThing(page: Page, article: ArticleSummary): Thing {
  return {
    '@type': 'Article',
    headline: article.title,
    description: article.summary,
    inLanguage: 'vi',
    mainEntityOfPage: absolute(page, article.url),
    datePublished: article.published_at,
    dateModified: article.updated_at,
    author: organization(page),
  };
}
