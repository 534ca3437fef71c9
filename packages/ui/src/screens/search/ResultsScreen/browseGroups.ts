import {
  type Category,
  findCategory,
  type SearchDirectory,
  type SearchFilters,
  searchUrl,
} from '@chophien/domain';
import type { LinkListItem } from '../../../primitives/LinkList/LinkList';
import { findPlace, withoutSection } from '../describeFilters';

export interface BrowseGroup {
  title: string;
  items: LinkListItem[];
}

function categoryGroup(filters: SearchFilters, directory: SearchDirectory): BrowseGroup {
  const root = findCategory(directory.categories, filters.category_id)?.root;
  const divided = root && root.children.length > 1;
  const choices: readonly Category[] = divided ? root.children : directory.categories;

  return {
    title: divided ? root.name : 'Theo danh mục',
    items: choices.map(({ id, name }) => ({
      label: name,
      url: searchUrl({ ...filters, category_id: id }, directory),
      current: id === (divided ? filters.category_id : root?.id),
    })),
  };
}

function placeGroup(filters: SearchFilters, directory: SearchDirectory): BrowseGroup {
  const { city, district } = findPlace(filters, directory);
  const hrefOf = (place: SearchFilters) =>
    searchUrl({ ...withoutSection(filters, 'place'), ...place }, directory);

  if (!city) {
    const items = directory.cities.map(({ id, name }) => ({
      label: name,
      url: hrefOf({ city_id: id }),
    }));
    return { title: 'Theo tỉnh, thành', items };
  }
  return {
    title: `Khu vực tại ${city.name}`,
    items: city.districts.map(({ id, name }) => ({
      label: name,
      url: hrefOf({ city_id: city.id, district_id: id }),
      current: id === district?.id,
    })),
  };
}

/** Links that narrow a search by category and by place, and keep its other filters. */
export function browseGroups(filters: SearchFilters, directory: SearchDirectory): BrowseGroup[] {
  return [categoryGroup(filters, directory), placeGroup(filters, directory)].filter(
    ({ items }) => items.length > 0,
  );
}
