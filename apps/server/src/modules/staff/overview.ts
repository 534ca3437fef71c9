import type { SiteOverview } from '@chophien/domain';
import { CATEGORY_TREE } from '@chophien/domain/catalog';
import type { Context } from '../../platform/context';
import { countBy } from '../search';
import { readSiteDays } from './days';

export async function readOverview(context: Context): Promise<SiteOverview> {
  const { total, counts } = await countBy(context, {}, ['category_id']);
  const days = await readSiteDays(context);
  return {
    live_listings: total,
    categories: CATEGORY_TREE.map(({ id, name }) => ({
      name,
      total: counts.category_id.get(id) ?? 0,
    }))
      .filter((category) => category.total > 0)
      .sort((a, b) => b.total - a.total),
    days,
    counted_at: (days.at(-1)?.counted_at ?? new Date(context.now())).toISOString(),
  };
}
