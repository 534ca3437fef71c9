import {
  type AlertFrequency,
  SAVED_SEARCH,
  SAVED_SEARCH_FAILURE_CODE,
  type SearchFilters,
  searchKey,
} from '@chophien/domain';
import type { Context } from '../../platform/context';
import { brokenRule, found } from '../../platform/http/apiError';
import { lockUser } from '../account';
import { defaultName } from './describe';
import { listSearches } from './queries';
import { nextCheckAt } from './schedule';
import { savedSearches } from './tables';

interface NewSearch {
  filters: SearchFilters;
  name?: string;
  alert: AlertFrequency;
}

/** Matches count as new from `since`. A search that the user has already is answered unchanged. */
export function addSavedSearch(
  context: Context,
  userId: number,
  { filters, name, alert }: NewSearch,
  since = new Date(context.now()),
) {
  return context.transaction(async () => {
    const search_key = searchKey(filters);
    if (search_key === '') {
      throw brokenRule(
        SAVED_SEARCH_FAILURE_CODE.empty,
        'Bạn hãy nhập từ khóa hoặc chọn một bộ lọc trước khi lưu tìm kiếm.',
      );
    }

    await lockUser(context, userId);
    const own = await listSearches(context, userId);
    const earlier = own.find((search) => search.search_key === search_key);
    if (earlier) return { search: earlier, isRepeat: true };
    if (own.length >= SAVED_SEARCH.limit) {
      throw brokenRule(
        SAVED_SEARCH_FAILURE_CODE.limitReached,
        `Bạn đã lưu đủ ${SAVED_SEARCH.limit} tìm kiếm. Bạn hãy xóa bớt trong mục Tìm kiếm đã lưu.`,
      );
    }

    const row = {
      user_id: userId,
      name: name ?? (await defaultName(context, filters)),
      filters,
      search_key,
      created_at: since,
      opened_at: since,
      alert,
      alerts_after: since,
      next_check_at: nextCheckAt(alert, context.now()),
    };
    const [search] = await context.db().insert(savedSearches).values(row).returning();
    return { search: found(search), isRepeat: false };
  });
}
