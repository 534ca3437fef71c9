import * as catalog from '../catalog';
import type { Choice } from '../category/schemas';
import { createChoiceNamer, filterConfigFor, mainFilters } from '../filter/config';
import { FILTER_LABELS, type FilterKey, type IdKey, PLACE_KEYS } from '../filter/keys';
import { PARENT_KEYS, withChoice } from '../filter/move';
import type { CountedLinks, FilterValues, QuickLinks } from '../filter/schemas';
import { nextSteps } from '../filter/steps';
import { searchUrl } from '../search/address';
import { resultsTitle } from '../search/describe';
import type { SearchFilters } from '../search/schemas';
import { SAMPLE_PROVINCES, sampleNewWards, sampleWards } from './places/places';
import { sampleProjects, sampleStreets } from './places/sites';
import { SAMPLE_CITIES } from './places/units';

const SAMPLE_YEAR = 2026;
const SAMPLE_TOTAL = 412;
const directory = { categories: catalog.CATEGORY_TREE, cities: SAMPLE_CITIES };

export function sampleFilterConfig(categoryId?: number) {
  return filterConfigFor(catalog, categoryId, SAMPLE_YEAR);
}

function choicesOf(key: FilterKey, filters: SearchFilters): Choice[] {
  const { city_id, district_id = 0, new_province_id = 0, brand_id = 0 } = filters;
  const listed = sampleFilterConfig(filters.category_id).items.find((it) => it.key === key);
  const lists: Partial<Record<FilterKey, () => Choice[] | undefined>> = {
    category_id: () => directory.categories.flatMap((root) => [root, ...root.children]),
    city_id: () => SAMPLE_CITIES,
    district_id: () => SAMPLE_CITIES.find(({ id }) => id === city_id)?.districts,
    ward_id: () => sampleWards(district_id),
    new_province_id: () => SAMPLE_PROVINCES,
    new_ward_id: () => sampleNewWards(new_province_id),
    street_id: () => sampleStreets(district_id),
    project_id: () => sampleProjects(district_id),
    model_id: () => catalog.brandsOf(brand_id),
    rooms: () => [1, 2, 3, 4, 5, 6].map((id) => ({ id, name: String(id) })),
  };
  return listed?.type === 'choice' ? listed.choices : (lists[key]?.() ?? []);
}

const totalAt = (index: number) => Math.floor(140 / (index + 1.5));

/** Every further choice or range narrows the total, as it would on a server. */
export function sampleFilterValues(filters: SearchFilters, keys?: FilterKey[]): FilterValues {
  const config = sampleFilterConfig(filters.category_id);
  const all = new Set([...PLACE_KEYS, ...config.items.map((it) => it.key)]);
  const inForce = Object.values(filters).filter((value) => value !== undefined).length;
  return {
    total: Math.floor(SAMPLE_TOTAL / Math.max(1, inForce)),
    total_is_exact: true,
    counts_are_exact: true,
    items: (keys ?? [...all]).map((key) => ({
      key,
      parent_id: PARENT_KEYS[key] && filters[PARENT_KEYS[key]],
      choices: choicesOf(key, filters).map(({ id, name }, at) => ({
        id,
        name,
        total: totalAt(at),
      })),
    })),
  };
}

function linksTo(filters: SearchFilters, key: IdKey, choices: Choice[]): CountedLinks {
  return {
    title: `Theo ${FILTER_LABELS[key].toLowerCase()}`,
    items: choices.map(({ id, name }, index) => ({
      label: name,
      url: searchUrl(withChoice(filters, key, id), directory),
      total: totalAt(index),
      current: filters[key] === id,
    })),
    total: choices.length,
    counts_are_exact: true,
  };
}

/** `read` is the search with what its keywords say merged in. */
export function sampleQuickLinks(filters: SearchFilters, read = filters): QuickLinks {
  const config = sampleFilterConfig(read.category_id);
  const [step] = nextSteps(config, read);
  const placeNames = PLACE_KEYS.flatMap((key) =>
    choicesOf(key, filters).flatMap(({ id, name }) =>
      id === filters[key] ? { key, id, name } : [],
    ),
  );
  return {
    ...(step
      ? linksTo(filters, step.key, choicesOf(step.key, read).slice(0, 12))
      : linksTo(filters, 'category_id', read.category_id ? [] : directory.categories)),
    outline: {
      read,
      names: [...createChoiceNamer(catalog)(filters), ...placeNames],
      main: mainFilters(config, read),
    },
  };
}

export function sampleLocations(filters: SearchFilters): CountedLinks {
  const inCity = filters.district_id ? 'ward_id' : 'district_id';
  const key = filters.city_id ? inCity : 'city_id';
  return linksTo(filters, key, choicesOf(key, filters));
}

export function sampleTextLinks({ category_id }: SearchFilters): CountedLinks {
  const pages = SAMPLE_CITIES.map(({ id }) => ({
    id,
    name: resultsTitle({ category_id, city_id: id }, directory),
  }));
  return { ...linksTo({ category_id }, 'city_id', pages), title: 'Tìm kiếm liên quan' };
}
