// biome-ignore-all lint/security/noDangerouslySetInnerHtml: JSON that `embedJson` has escaped.
import type { Photo } from '@chophien/domain';
import { embedJson } from '../document/pageState';
import type { Thing } from './page';

export interface Head {
  status: number;
  siteName: string;
  title?: string;
  description?: string;
  canonical?: string;
  noindex: boolean;
  type: 'website' | 'article';
  image?: Photo;
  things: Thing[];
}

/** What a page tells search engines and link previews. */
export function HeadTags(head: Head) {
  const { siteName, title, description, canonical, image, things } = head;
  const named = {
    description,
    robots: head.noindex ? 'noindex' : undefined,
    'twitter:card': image ? 'summary_large_image' : 'summary',
    'twitter:title': title,
    'twitter:description': description,
    'twitter:image': image?.url,
  };
  const openGraph = {
    type: head.type,
    site_name: siteName,
    locale: 'vi_VN',
    title: title ?? siteName,
    description,
    url: canonical,
    image: image?.url,
    'image:width': image?.width,
    'image:height': image?.height,
  };

  return (
    <>
      <title>{title ? `${title} | ${siteName}` : siteName}</title>
      {canonical && <link rel="canonical" href={canonical} />}
      {Object.entries(named).map(
        ([name, content]) => content && <meta key={name} name={name} content={content} />,
      )}
      {Object.entries(openGraph).map(
        ([name, content]) =>
          content && <meta key={name} property={`og:${name}`} content={`${content}`} />,
      )}
      {things.length > 0 && (
        <script
          type="application/ld+json"
          dangerouslySetInnerHTML={{
            __html: embedJson({ '@context': 'https://schema.org', '@graph': things }),
          }}
        />
      )}
    </>
  );
}
