import {
  type ApiClient,
  getCategoryTree,
  getCities,
  getFooter,
  getSiteConfig,
} from '@chophien/api';
import type { FooterContent, SearchDirectory, SiteConfig } from '@chophien/domain';
import { createContext, use } from 'react';

/** What every page needs. It is loaded once, with the first page. */
export interface Site {
  config: SiteConfig;
  footer: FooterContent;
  directory: SearchDirectory;
}

export async function loadSite(client: ApiClient): Promise<Site> {
  const [config, footer, categories, cities] = await Promise.all([
    client.load(getSiteConfig, {}),
    client.load(getFooter, {}),
    client.load(getCategoryTree, {}),
    client.load(getCities, {}),
  ]);
  return { config, footer, directory: { categories: categories.items, cities: cities.items } };
}

export const SiteContext = createContext<Site | null>(null);

export function useSite(): Site {
  const site = use(SiteContext);
  if (!site) throw new Error('Routes need <App> above them');
  return site;
}
