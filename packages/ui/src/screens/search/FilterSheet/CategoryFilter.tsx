import { findCategory, type RootCategory } from '@chophien/domain';
import { Select } from '../../../primitives/Select/Select';
import * as styles from './FilterSheet.css';

interface CategoryFilterProps {
  categories: readonly RootCategory[];
  value: number | undefined;
  /** Whether the keywords name a category, which then counts while none is chosen. */
  isGuessed: boolean;
  onChange: (id: number | undefined) => void;
}

export function CategoryFilter({ categories, value, isGuessed, onChange }: CategoryFilterProps) {
  const { root, child } = findCategory(categories, value) ?? {};

  return (
    <div className={styles.pairs}>
      <Select
        label="Danh mục"
        noneLabel={isGuessed ? 'Theo từ khóa' : 'Tất cả danh mục'}
        choices={categories}
        value={root?.id ?? null}
        onChange={(id) => onChange(id ?? undefined)}
      />
      {root && root.children.length > 1 && (
        <Select
          label="Danh mục con"
          noneLabel="Tất cả"
          choices={root.children}
          value={child?.id ?? null}
          onChange={(id) => onChange(id ?? root.id)}
        />
      )}
    </div>
  );
}
