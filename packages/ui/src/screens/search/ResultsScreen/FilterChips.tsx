import {
  findCategory,
  formatPriceRange,
  leafOf,
  type SearchDirectory,
  type SearchFilters,
  searchUrl,
  type Understood,
} from '@chophien/domain';
import { SlidersHorizontal } from 'lucide-react';
import { Chip } from '../../../primitives/Chip/Chip';
import { type FilterSection, placeNames, priceWord, withoutSection } from '../describeFilters';
import * as styles from './ResultsScreen.css';

interface FilterChipsProps {
  filters: SearchFilters;
  directory: SearchDirectory;
  understood?: Understood;
  onOpen: (section?: FilterSection) => void;
}

export function FilterChips({ filters, directory, understood, onOpen }: FilterChipsProps) {
  const path = findCategory(directory.categories, filters.category_id);
  const sections = [
    { section: 'category', name: 'Danh mục', value: path && leafOf(path).name },
    { section: 'place', name: 'Khu vực', value: placeNames(filters, directory, understood)[0] },
    {
      section: 'price',
      name: priceWord(filters, directory),
      value: formatPriceRange(filters.price_min, filters.price_max),
    },
  ] as const;

  return (
    <div className={styles.chips}>
      <Chip icon={SlidersHorizontal} opensDialog onPress={() => onOpen()}>
        Bộ lọc
      </Chip>
      {sections.map(({ section, name, value }) => (
        <Chip
          key={section}
          opensDialog
          onPress={() => onOpen(section)}
          removeHref={value ? searchUrl(withoutSection(filters, section), directory) : undefined}
        >
          {value ?? name}
        </Chip>
      ))}
    </div>
  );
}
