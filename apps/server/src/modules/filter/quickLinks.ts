import {
  type CountedLinks,
  FILTER_LABELS,
  type IdKey,
  mainFilters,
  nextSteps,
  type QuickLinks,
  type SearchFilters,
  searchUrl,
  withChoice,
  withoutFilter,
} from '@chophien/domain';
import type { Context } from '../../platform/context';
import { DIRECTORY } from '../place';
import { hasCategoriesBelow } from './catalog';
import { nameFilters } from './names';
import { countChoices, fullestOf, readSearch, type Search } from './values';

const LINK_LIMIT = 12;

/** Imported listings may answer few questions, so a step that divides nothing gives way to the next. */
const STEPS_TRIED = 3;

/** Categories are counted without the answers to a form, so they come first or not at all. */
function hasAnswers({ category_id, ...filters }: SearchFilters): boolean {
  return Object.keys(withoutFilter(filters, 'category_id')).length < Object.keys(filters).length;
}

/** Under a root, two children may have choices of the same name. */
function groupNameOf({ config }: Search, key: IdKey, groupId: number | undefined) {
  const filter = config.items.find((item) => item.key === key);
  const groups = filter?.type === 'choice' ? filter.groups : [];
  return groups.find(({ id }) => id === groupId)?.name;
}

async function findNextStep(context: Context, search: Search): Promise<CountedLinks> {
  const { filters, read, config } = search;
  const byCategory = hasCategoriesBelow(read.category_id) && !hasAnswers(filters);
  const steps = [
    ...(byCategory ? [{ key: 'category_id' as const, label: FILTER_LABELS.category_id }] : []),
    ...nextSteps(config, read),
  ].slice(0, STEPS_TRIED);

  const keys = steps.map(({ key }) => key);
  const values = await countChoices(context, search, keys);
  const groups = steps.map(({ key, label }) => ({
    title: `Theo ${label.toLowerCase()}`,
    items: fullestOf(values, key)
      .filter(({ group_id }) => key !== 'category_id' || group_id === read.category_id)
      .slice(0, LINK_LIMIT)
      .map(({ id, name, group_id, total }) => ({
        label: [groupNameOf(search, key, group_id), name].filter(Boolean).join(': '),
        url: searchUrl(withChoice(filters, key, id), DIRECTORY),
        total,
        current: false,
      })),
  }));

  const { title, items } = groups.find((it) => it.items.length > 0) ?? { title: '', items: [] };
  return { title, items, total: items.length, counts_are_exact: values.counts_are_exact };
}

export async function findQuickLinks(
  context: Context,
  filters: SearchFilters,
): Promise<QuickLinks> {
  const search = await readSearch(context, filters);
  const { read, config } = search;
  return {
    ...(await findNextStep(context, search)),
    outline: { read, names: await nameFilters(context, filters), main: mainFilters(config, read) },
  };
}
