import {
  getFilterConfig,
  type getFilterValues,
  type getJobFilterValues,
  useCall,
} from '@chophien/api';
import type { FilterChoices, FilterRequest } from '@chophien/ui';
import { useState } from 'react';
import { useSettled } from './useSettled';

/** Loads what the filter sheet asks for. Nothing is sent while it is closed. */
export function useFilterChoices(
  countCall: typeof getFilterValues | typeof getJobFilterValues,
): FilterChoices {
  const [request, onAsk] = useState<FilterRequest | null>(null);
  const isSettled = useSettled(request) === request;
  const counted = request && isSettled ? { ...request.filters, keys: request.keys } : null;

  return {
    config: useCall(getFilterConfig, request && { id: request.categoryId }),
    values: useCall(countCall, counted),
    onAsk,
  };
}
