import { copiesToShow, listingIdFromSlug, PATH } from '@chophien/domain';
import { matchPath } from 'react-router-dom';
import { ownerOf, readCopies } from './copyStore';
import { withKeptCover, withKeptPhotos } from './keptPhotos';

/** What can be shown at an address without the network. */
export async function readOfflinePage(pathname: string, token: string | null, now: number) {
  const stored = await ownerOf(token).then(readCopies, () => null);
  const copies = stored?.copies ?? [];
  const { favorites: favoriteIds = [], viewed: viewedIds = [] } = stored?.lists ?? {};
  const favorites = copiesToShow(favoriteIds, copies, now);
  const viewed = copiesToShow(viewedIds, copies, now);

  if (matchPath(PATH.favorites, pathname)) {
    const gone = copies.filter(({ id, listing }) => !listing && favoriteIds.includes(id));
    return {
      kind: 'favorites',
      copies: await Promise.all(favorites.map(withKeptCover)),
      missing: (stored?.lists.favorite_count ?? 0) - favorites.length - gone.length,
      hasViewed: viewed.length > 0,
    } as const;
  }

  const id = listingIdFromSlug(matchPath('/tin/:slug', pathname)?.params.slug ?? '');
  const copy = [...viewed, ...favorites].find(({ listing }) => listing.id === id);
  if (copy) return { kind: 'listing', copy: await withKeptPhotos(copy) } as const;

  return {
    kind: 'other',
    favoriteCount: favorites.length,
    viewed: await Promise.all(viewed.map(withKeptCover)),
  } as const;
}

export type OfflinePage = Awaited<ReturnType<typeof readOfflinePage>>;
