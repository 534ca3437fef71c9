import { type Ad, type AdRequest, generateAd } from './generate';

const RECENT_COVERS = 12;
const ATTEMPTS = 6;

/**
 * Writes ads one after another. It tries not to repeat a title, or a cover that its category
 * showed lately, so that neighbouring results differ.
 */
export function createAdSeries(): (request: AdRequest) => Ad {
  const titles = new Set<string>();
  const coversByCategory = new Map<number, (string | undefined)[]>();

  return (request) => {
    const covers = coversByCategory.get(request.categoryId) ?? [];
    // The more recently its cover was shown, the more an ad looks like a repeat.
    const likeness = ({ title, pictures }: Ad) =>
      covers.lastIndexOf(pictures[0]) + 1 + (titles.has(title) ? RECENT_COVERS / 2 : 0);

    let best = generateAd(request);
    for (let attempt = 1; attempt < ATTEMPTS && likeness(best) > 0; attempt++) {
      const other = generateAd(request);
      if (likeness(other) < likeness(best)) best = other;
    }

    titles.add(best.title);
    coversByCategory.set(request.categoryId, [...covers, best.pictures[0]].slice(-RECENT_COVERS));
    return best;
  };
}
