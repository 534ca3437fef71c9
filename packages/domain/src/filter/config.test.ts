import { expect, test } from 'vitest';
import * as catalog from '../catalog';
import { APARTMENT_TYPE, CATEGORY } from '../category/ids';
import { createChoiceNamer, filterConfigFor, mainFilters } from './config';
import { FILTER_IDS, PRICE_FILTERS } from './ids';
import { CHOICE_KEYS, MEASURE_KEYS } from './keys';

const configOf = (id) => filterConfigFor(catalog, id, 2026);
const filterOf = (id, key) => configOf(id).items.find((filter) => filter.key === key);
const categories = catalog.CATEGORY_TREE.flatMap((root) => [root, ...root.children]);

test('price, rent, area and bedrooms have the ids that clients know', () => {
  expect([
    filterOf(CATEGORY.propertySale, 'price').id,
    filterOf(CATEGORY.propertyRent, 'price').id,
    filterOf(CATEGORY.property, 'area').id,
    filterOf(CATEGORY.property, 'rooms').id,
  ]).toEqual([14, 15, 16, 17]);
});

test('no two filters share an id', () => {
  const ids = [...Object.values(FILTER_IDS), ...Object.values(PRICE_FILTERS).map(({ id }) => id)];
  expect(new Set(ids).size).toBe(ids.length);
});

test('every answer that can be searched by is offered, in its category and in its root', () => {
  const searchable = [...CHOICE_KEYS, ...MEASURE_KEYS];
  for (const { id, parent_id } of categories) {
    const fields = catalog.postingConfigFor(id)?.fields ?? [];
    for (const { key, label, choices } of fields.filter((it) => searchable.includes(it.key))) {
      expect(filterOf(id, key)).toMatchObject({ label, ...(choices && { choices }) });
      const inRoot = filterOf(parent_id ?? id, key).choices?.map((choice) => choice.id) ?? [];
      expect(inRoot).toEqual(expect.arrayContaining(choices?.map((choice) => choice.id) ?? []));
    }
  }
});

test('a root groups the choices in which its children differ', () => {
  const { choices, groups } = filterOf(CATEGORY.property, 'property_type');
  expect(groups.map(({ name }) => name)).toEqual(['Mua bán nhà đất', 'Cho thuê nhà đất']);
  expect(choices.find(({ id }) => id === APARTMENT_TYPE.rent).group_id).toBe(CATEGORY.propertyRent);
  expect(filterOf(CATEGORY.property, 'furnishing').groups).toEqual([]);
});

test('the chip for models waits for a brand', () => {
  const keys = (read) => mainFilters(configOf(CATEGORY.car), read).map(({ key }) => key);
  expect(keys({})).not.toContain('model_id');
  expect(keys({ brand_id: 1 })).toContain('model_id');
});

test('every choice of every category is named as its own form names it', () => {
  const nameChoices = createChoiceNamer(catalog);
  for (const { key, choices = [] } of categories.flatMap(({ id }) => configOf(id).items)) {
    for (const { id, name } of choices)
      expect(nameChoices({ [key]: id })).toEqual([{ key, id, name }]);
  }
});
