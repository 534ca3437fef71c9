import type { SearchDirectory } from '@chophien/domain';
import { CATEGORY_TREE } from '@chophien/domain/catalog';
import { listCities } from '../place';

export const DIRECTORY: SearchDirectory = { categories: CATEGORY_TREE, cities: listCities() };
