import { findCategory, type SearchDirectory, type SearchFilters } from '@chophien/domain';
import { Columns } from '../../../primitives/Columns/Columns';
import { ComboBox } from '../../../primitives/ComboBox/ComboBox';
import { Select } from '../../../primitives/Select/Select';

interface ScopeFilterProps {
  directory: SearchDirectory;
  value: SearchFilters;
  onChange: (value: SearchFilters) => void;
}

export function CategoryFilter({ directory, value, onChange }: ScopeFilterProps) {
  const { root, child } = findCategory(directory.categories, value.category_id) ?? {};

  return (
    <Columns layout="halves" gap={4}>
      <Select
        label="Danh mục"
        noneLabel="Tất cả danh mục"
        choices={directory.categories}
        value={root?.id ?? null}
        onChange={(id) => onChange({ ...value, category_id: id ?? undefined })}
      />
      {root && root.children.length > 1 && (
        <Select
          label="Danh mục con"
          noneLabel="Tất cả"
          choices={root.children}
          value={child?.id ?? null}
          onChange={(id) => onChange({ ...value, category_id: id ?? root.id })}
        />
      )}
    </Columns>
  );
}

export function PlaceFilter({ directory, value, onChange }: ScopeFilterProps) {
  const city = directory.cities.find(({ id }) => id === value.city_id);

  // A ward or a new province from the address would contradict the place that is chosen here.
  function choose(city_id: number | null | undefined, district_id?: number | null) {
    const { ward_id, new_province_id, new_ward_id, ...others } = value;
    onChange({ ...others, city_id: city_id ?? undefined, district_id: district_id ?? undefined });
  }

  return (
    <Columns layout="halves" gap={4}>
      <ComboBox
        label="Tỉnh, thành phố"
        placeholder="Toàn quốc"
        choices={directory.cities}
        value={city?.id ?? null}
        onChange={(id) => choose(id)}
      />
      <ComboBox
        label="Quận, huyện"
        placeholder={city ? 'Tất cả quận, huyện' : 'Chọn tỉnh, thành phố trước'}
        disabled={!city}
        choices={city?.districts ?? []}
        value={value.district_id ?? null}
        onChange={(id) => choose(city?.id, id)}
      />
    </Columns>
  );
}
