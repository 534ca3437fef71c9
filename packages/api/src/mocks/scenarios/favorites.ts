import type { Self } from '@chophien/domain';
import { SAMPLE_SELF } from '@chophien/domain/samples';
import {
  addFavorite,
  getFavoriteIds,
  getFavorites,
  getListingsByIds,
  mergeFavorites,
  removeFavorite,
} from '../../contract/calls';
import { mock } from '../mock';
import type { AccountsScenario } from './accounts';
import type { ListingsScenario } from './listings';

interface Dependencies {
  accounts: AccountsScenario;
  listings: ListingsScenario;
}

export function favoritesScenario({ accounts, listings }: Dependencies) {
  const byAccount = new Map<number, number[]>();

  /** Oldest first. */
  const idsOf = (self: Self = SAMPLE_SELF) => byAccount.get(self.id) ?? [];

  /** Passes over listings that are gone. */
  function save(ids: number[], self: Self = SAMPLE_SELF) {
    const existing = listings.find(ids).map(({ id }) => id);
    byAccount.set(self.id, [...new Set([...idsOf(self), ...existing])]);
  }

  function pageOf(ids: number[], { offset, limit }: { offset: number; limit: number }) {
    const found = listings.find(ids);
    return { items: found.slice(offset, offset + limit), total: found.length };
  }

  const handlers = [
    mock.answers(addFavorite, ({ classified_id }, request) => {
      if (listings.find([classified_id]).length === 0) return undefined;
      save([classified_id], accounts.callerOf(request));
      return {};
    }),
    mock.answers(mergeFavorites, ({ ids }, request) => {
      save(ids, accounts.callerOf(request));
      return {};
    }),
    mock.answers(removeFavorite, ({ id }, request) => {
      const self = accounts.callerOf(request);
      const others = idsOf(self).filter((other) => other !== id);
      if (self) byAccount.set(self.id, others);
      return {};
    }),
    mock.answers(getFavoriteIds, (_, request) => {
      const items = idsOf(accounts.callerOf(request));
      return { items, total: items.length };
    }),
    mock.answers(getFavorites, (page, request) =>
      pageOf(idsOf(accounts.callerOf(request)).toReversed(), page),
    ),
    mock.answers(getListingsByIds, ({ ids, ...page }) => pageOf(ids, page)),
  ];

  return { handlers, idsOf, save };
}
