import { getSuggestions, useCall } from '@chophien/api';
import { dataOf, rememberSearch, type SearchFilters, STORAGE_KEY } from '@chophien/domain';
import type { SearchSuggestions } from '@chophien/ui';
import { useState, useSyncExternalStore } from 'react';
import * as z from 'zod/mini';
import { useRuntime } from '../runtime/runtime';
import { useSettled } from './useSettled';

const KEY = STORAGE_KEY.recentSearches;
const storedSchema = z.array(z.string());

/** What a search box offers: this browser's recent searches, and the server's suggestions. */
export function useSuggestions({ category_id }: SearchFilters = {}): SearchSuggestions {
  const { storage } = useRuntime();
  const [typed, onType] = useState('');
  const q = useSettled(typed);
  const answer = dataOf(useCall(getSuggestions, q && q === typed ? { q, category_id } : null));

  const stored = useSyncExternalStore(
    storage.subscribe,
    () => storage.readText(KEY),
    () => null,
  );
  const recent = (stored !== null && storage.readJson(KEY, storedSchema)) || [];
  const keep = (searches: string[]) =>
    storage.writeJson(KEY, searches.length > 0 ? searches : null);

  return {
    recent,
    answer: answer && { q, items: answer.items },
    onType,
    onRemember: (words) => keep(rememberSearch(recent, words)),
    onForget: (searches) => keep(recent.filter((past) => !searches.includes(past))),
  };
}
