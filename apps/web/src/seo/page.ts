import type { Photo } from '@chophien/domain';
import type { Site } from '../site/site';

/** The page that the server is rendering. */
export interface Page {
  url: URL;
  site: Site;
  /** What full addresses start with. */
  origin: string;
}

/** A schema.org object. What is undefined is left out. */
export type Thing = { '@type': string | string[] } & Record<string, unknown>;

/** What a page's data says to crawlers. Its route's title and description fill the gaps. */
export interface PageFacts {
  title?: string;
  description?: string;
  canonical?: string;
  /** A page is left out of search engines unless this says otherwise. */
  indexable?: boolean;
  isArticle?: boolean;
  isPastTheEnd?: boolean;
  movedTo?: string;
  image?: Photo | null;
  things?: Thing[];
}

export function absolute({ origin }: Pick<Page, 'origin'>, address: string): string {
  return new URL(address, origin).href;
}
