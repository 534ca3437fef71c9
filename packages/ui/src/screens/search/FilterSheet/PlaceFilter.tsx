import {
  type Choice,
  FILTER_LABELS,
  findSearchPlace,
  PARENT_KEYS,
  type PlaceKey,
  type SearchDirectory,
  withPlaceAliases,
} from '@chophien/domain';
import { useState } from 'react';
import { ComboBox } from '../../../primitives/ComboBox/ComboBox';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { Stack } from '../../../primitives/Stack/Stack';
import type { Counts } from './counts';
import * as styles from './FilterSheet.css';
import type { Draft } from './useDraft';

const ADDRESS_FORMS = [
  { id: 'old', name: 'Địa chỉ cũ' },
  { id: 'new', name: 'Địa chỉ mới' },
] as const;

const LEVELS = {
  old: ['city_id', 'district_id', 'ward_id'],
  new: ['new_province_id', 'new_ward_id'],
} as const;

const SITES = ['street_id', 'project_id'] as const;

interface PlaceFilterProps {
  directory: SearchDirectory;
  draft: Draft;
  counts: Counts;
  /** Whether lists that are not here yet are on their way. */
  loading: boolean;
}

export function PlaceFilter({ directory, draft, counts, loading }: PlaceFilterProps) {
  const { search, config } = draft;
  const { read } = counts;
  const [form, setForm] = useState<'old' | 'new'>(
    (search.new_province_id ?? search.new_ward_id) ? 'new' : 'old',
  );
  const sites = SITES.filter((site) => config?.items.some(({ key }) => key === site));

  // The page already has these, so they can be picked before the counts arrive, or without them.
  const atHand: Partial<Record<PlaceKey, readonly Choice[]>> = {
    city_id: directory.cities,
    district_id: findSearchPlace(read, directory).city?.districts,
  };

  // A place in the other form would go on filtering unseen. A city becomes the province it joined.
  function switchTo(next: 'old' | 'new') {
    const { city } = findSearchPlace(search, directory);
    setForm(next);
    draft.setPlace(next === 'new' ? { new_province_id: city?.new_province_id } : {});
  }

  function renderLevel(key: PlaceKey) {
    const parent = PARENT_KEYS[key];
    const waitsFor = parent && read[parent] === undefined ? FILTER_LABELS[parent] : undefined;
    const known: readonly (Choice & { total?: number })[] | undefined =
      counts.choicesOf(key) ?? atHand[key];
    const choices = withPlaceAliases(known ?? []).map((choice) => ({
      ...choice,
      note: counts.noteOf(choice.total),
    }));
    const implied = choices.find(({ id }) => id === read[key])?.name;

    return (
      <ComboBox
        key={key}
        label={FILTER_LABELS[key]}
        placeholder={
          waitsFor
            ? `Chọn ${waitsFor.toLowerCase()} trước`
            : (implied ?? (parent ? 'Tất cả' : 'Toàn quốc'))
        }
        disabled={waitsFor !== undefined}
        choices={!known && loading ? { status: 'loading' } : choices}
        value={search[key] ?? null}
        onChange={(id) => draft.choose(key, id ?? undefined)}
      />
    );
  }

  return (
    <Stack gap={4}>
      <RadioGroup
        label="Tìm theo"
        variant="pills"
        choices={ADDRESS_FORMS}
        value={form}
        onChange={switchTo}
        hint={`Tên gọi ${form === 'old' ? 'trước' : 'sau'} sáp nhập ngày 1/7/2025.`}
      />
      <div className={styles.pairs}>
        {[...LEVELS[form], ...(form === 'old' && read.district_id ? sites : [])].map(renderLevel)}
      </div>
    </Stack>
  );
}
