import { formatMatchCount, formatPricing, openSavedSearchUrl } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { loadSummaries } from '../listing';
import { notify } from '../notification';
import type { SavedSearchRow } from './tables';

/** One notification for these matches, newest first. It leads to the listing if there is only one. */
export async function tellOfMatches(context: Context, search: SavedSearchRow, ids: number[]) {
  if (ids.length === 0) return;
  const [newest] = await loadSummaries(context, ids.slice(0, 1));
  const example = newest ? `${newest.title} · ${formatPricing(newest)}` : '';
  const isAlone = ids.length === 1;

  await notify(context, {
    user_id: search.user_id,
    kind: 'saved_search',
    title: `${formatMatchCount(ids.length)} tin mới: ${search.name}`,
    body: newest && !isAlone ? `Mới nhất: ${example}` : example,
    url: newest && isAlone ? newest.url : openSavedSearchUrl(search.id),
  });
}
