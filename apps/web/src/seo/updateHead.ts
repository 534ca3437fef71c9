const PAGE_TAGS =
  'link[rel=canonical],[name=description],[name=robots],[name^="twitter:"],[property^="og:"],[type="application/ld+json"]';

interface PageHead {
  title: string;
  description?: string;
  canonical: string;
  isFound: boolean;
}

/** The page that the server's tags describe; null once it has been left. */
let firstPage: string | null | undefined;

function addTag(name: string, properties: object) {
  document.head.append(Object.assign(document.createElement(name), properties));
}

/**
 * Keeps the head true after a navigation, since browsers share and bookmark by it. Crawlers load
 * each address afresh, so the tags that only they read are dropped rather than rebuilt.
 */
export function updateHead({ title, description, canonical, isFound }: PageHead) {
  document.title = title;
  if (firstPage === undefined) firstPage = canonical;
  if (firstPage === canonical) return;

  firstPage = null;
  for (const tag of document.head.querySelectorAll(PAGE_TAGS)) tag.remove();
  if (isFound) addTag('link', { rel: 'canonical', href: canonical });
  if (description) addTag('meta', { name: 'description', content: description });
}
