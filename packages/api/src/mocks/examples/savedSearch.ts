import { CATEGORY } from '@chophien/domain';
import { SAMPLE_SAVED_SEARCH, SAMPLE_SAVED_SEARCHES } from '@chophien/domain/samples';
import { type ExampleInputs, type Examples, list } from './example';

export const savedSearchExamples = {
  saveSearch: ({ name = SAMPLE_SAVED_SEARCH.name, alert }) => ({
    ...SAMPLE_SAVED_SEARCH,
    name,
    alert,
    new_count: 0,
    already_saved: false,
  }),
  getSavedSearches: () => list(SAMPLE_SAVED_SEARCHES),
  updateSavedSearch({ id, name, alert }) {
    const search = SAMPLE_SAVED_SEARCHES.find((each) => each.id === id) ?? SAMPLE_SAVED_SEARCH;
    return { ...search, id, name: name ?? search.name, alert: alert ?? search.alert };
  },
  openSavedSearch: () => ({ url: '/mua-ban-nha-dat/ho-chi-minh/quan-7?sort=newest' }),
  deleteSavedSearch: () => ({}),
} satisfies Partial<Examples>;

export const savedSearchInputs: ExampleInputs = {
  saveSearch: { filters: { category_id: CATEGORY.motorbike } },
  updateSavedSearch: { name: 'Xe cho em gái' },
};
