import { type MyListingFilters, WEBSITE } from '@chophien/domain';
import { CATEGORY_TREE } from '@chophien/domain/catalog';
import type { Context } from '../../platform/context';
import { quotasOf } from '../lifecycle';
import { outlineMine } from './queries';

const WEBSITES = [
  { id: WEBSITE.main, name: 'Mua bán' },
  { id: WEBSITE.property, name: 'Nhà đất' },
  { id: WEBSITE.jobs, name: 'Việc làm' },
];

export async function filtersOf(context: Context, userId: number): Promise<MyListingFilters> {
  const outline = await outlineMine(context, userId, {});
  const quotas = await quotasOf(context, userId);

  return {
    websites: WEBSITES.map((website) => ({
      ...website,
      total: outline.filter((each) => each.website === website.id).length,
    })),
    quotas: CATEGORY_TREE.flatMap(({ id, name }) =>
      quotas
        .filter(({ category_id, used }) => category_id === id && used > 0)
        .map((quota) => ({ ...quota, name })),
    ),
  };
}
