import { readStoredFilters, type SavedSearch } from '@chophien/domain';
import { eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { found } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { wholeList } from '../../platform/http/wholeList';
import { resultsUrl } from '../place';
import { criteriaOf } from './describe';
import { claimMatches, matchesAfter } from './matches';
import { changeSearch, listSearches, lockSearch } from './queries';
import { addSavedSearch } from './save';
import { lookedUpTo, withFrequency } from './schedule';
import { type SavedSearchRow, savedSearches } from './tables';

async function present(context: Context, search: SavedSearchRow): Promise<SavedSearch> {
  return {
    id: search.id,
    name: search.name,
    criteria: await criteriaOf(context, readStoredFilters(search.filters)),
    alert: search.alert,
    new_count: (await matchesAfter(context, search, search.opened_at)).length,
    created_at: search.created_at.toISOString(),
  };
}

export const savedSearchHandlers = {
  async saveSearch(input, context) {
    const { search, isRepeat } = await addSavedSearch(context, context.user.id, input);
    return { ...(await present(context, search)), already_saved: isRepeat };
  },

  async getSavedSearches(_input, context) {
    const items = [];
    for (const search of await listSearches(context, context.user.id)) {
      items.push(await present(context, search));
    }
    return wholeList(items);
  },

  async updateSavedSearch({ id, name, alert }, context) {
    const changed = await context.transaction(async () => {
      const search = found(await lockSearch(context, id));
      const schedule = withFrequency(search, alert ?? search.alert, context.now());
      return changeSearch(context, id, { name, ...schedule });
    });
    return present(context, found(changed));
  },

  openSavedSearch: ({ id }, context) =>
    context.transaction(async () => {
      const now = context.now();
      const search = found(await lockSearch(context, id));
      const hasNew = (await matchesAfter(context, search, search.opened_at)).length > 0;

      // What the user is about to see needs no alert.
      if (search.alert !== 'off') await claimMatches(context, search);
      await changeSearch(context, id, {
        opened_at: new Date(now),
        alerts_after: lookedUpTo(search, now),
      });

      const filters = readStoredFilters(search.filters);
      return { url: resultsUrl(hasNew ? { ...filters, sort: 'newest' } : filters) };
    }),

  async deleteSavedSearch({ id }, { db }) {
    await db().delete(savedSearches).where(eq(savedSearches.id, id));
    return {};
  },
} satisfies Partial<Handlers>;
