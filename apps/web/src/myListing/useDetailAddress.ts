import {
  countPages,
  MAX_ID,
  MY_LISTING_CARD_PAGE,
  MY_LISTING_CHART_DAYS,
  MY_LISTING_CHART_RANGES,
} from '@chophien/domain';
import { useSearchParams } from 'react-router-dom';

const LAST_PAGE = countPages(Infinity, MY_LISTING_CARD_PAGE);

/** The listing, the charts' range and the two lists' pages, all kept in the address. */
export function useDetailAddress() {
  const [pairs, setPairs] = useSearchParams();

  function read(name: string, max: number): number | null {
    const value = Number(pairs.get(name));
    return Number.isInteger(value) && value >= 1 && value <= max ? value : null;
  }

  const setter = (name: string) => (value: number) =>
    setPairs({ ...Object.fromEntries(pairs), [name]: String(value) }, { replace: true });
  const paging = (name: string) => ({
    page: read(name, LAST_PAGE) ?? 1,
    onPageChange: setter(name),
  });

  return {
    id: read('id', MAX_ID),
    range:
      MY_LISTING_CHART_RANGES.find((days) => String(days) === pairs.get('days')) ??
      MY_LISTING_CHART_DAYS.default,
    onRangeChange: setter('days'),
    leads: paging('leads'),
    history: paging('history'),
  };
}
