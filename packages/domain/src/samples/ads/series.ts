import { type Ad, type AdRequest, generateAd } from './generate';

const RECENT_COVERS = 12;
const ATTEMPTS = 6;

/** The result pages on which an ad appears. */
function categoriesOf({ category_id, subcategory_id }: Ad): number[] {
  return subcategory_id === null ? [category_id] : [category_id, subcategory_id];
}

/**
 * Writes ads one after another. It tries not to repeat a title, or a cover that a category
 * showed lately, so that neighbouring results differ.
 */
export function createAdSeries(): (request: AdRequest) => Ad {
  const titles = new Set<string>();
  const covers = new Map<number, (string | undefined)[]>();

  /** Zero for a fresh ad, and the higher the more recently its cover was shown. */
  function likeness(ad: Ad): number {
    const shown = categoriesOf(ad).map((id) => covers.get(id)?.lastIndexOf(ad.pictures[0]) ?? -1);
    return Math.max(...shown) + 1 + (titles.has(ad.title) ? RECENT_COVERS / 2 : 0);
  }

  return (request) => {
    let best = generateAd(request);
    for (let attempt = 1; attempt < ATTEMPTS && likeness(best) > 0; attempt++) {
      const other = generateAd(request);
      if (likeness(other) < likeness(best)) best = other;
    }

    titles.add(best.title);
    for (const id of categoriesOf(best)) {
      covers.set(id, [...(covers.get(id) ?? []), best.pictures[0]].slice(-RECENT_COVERS));
    }
    return best;
  };
}
