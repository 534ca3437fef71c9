import { sampleFilterConfig, sampleFilterValues } from '@chophien/domain/samples';
import { useState } from 'react';
import type { FilterChoices, FilterRequest } from '../screens/search/FilterSheet/choices';
import { LOADING, ready } from './fixtures';

/** The choices and counts follow what the sheet asks for, as they do in the app. */
export function useSampleChoices(count = sampleFilterValues): FilterChoices {
  const [request, onAsk] = useState<FilterRequest | null>(null);
  return {
    config: request ? ready(sampleFilterConfig(request.categoryId)) : LOADING,
    values: request ? ready(count(request.filters, request.keys)) : LOADING,
    onAsk,
  };
}
