import { dealOfCategory, type SearchFilters } from '@chophien/domain';
import { useEffect, useState } from 'react';

/** The price card and its chart, fetched only on the pages that can have one. */
export function LazyDistrictPrices({ filters }: { filters: SearchFilters }) {
  const [code, setCode] = useState<typeof import('../property/DistrictPrices')>();
  const isWanted = Boolean(filters.district_id && dealOfCategory(filters.category_id));

  useEffect(() => {
    // The card is an extra, so the page does without it if its code cannot be fetched.
    if (isWanted) import('../property/DistrictPrices').then(setCode, () => undefined);
  }, [isWanted]);

  return code && isWanted ? <code.DistrictPrices filters={filters} /> : null;
}
