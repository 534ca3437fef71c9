import { type FilterKey, isPlaceKey, type SearchDirectory } from '@chophien/domain';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Text } from '../../../primitives/Text/Text';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';
import { CategoryFilter } from './CategoryFilter';
import type { FilterChoices } from './choices';
import type { Counts } from './counts';
import { FilterField } from './FilterField';
import { PlaceFilter } from './PlaceFilter';
import { RangeFilter } from './RangeFilter';
import type { Draft } from './useDraft';

/** For when a category's own filters cannot be had. */
const PLAIN_PRICE = {
  key: 'price' as const,
  label: 'Giá',
  unit: 'đ',
  decimals: false,
  presets: [],
};

interface FilterFieldsProps {
  directory: SearchDirectory;
  keys: readonly FilterKey[] | undefined;
  choices: FilterChoices | undefined;
  draft: Draft;
  counts: Counts;
  categoryIsGuessed: boolean;
  categoryIsFixed: boolean;
}

/** The fields of these filters, or of all. */
export function FilterFields({ directory, keys, choices, ...props }: FilterFieldsProps) {
  const { draft, counts } = props;
  const shows = (key: FilterKey) => !keys || keys.includes(key);
  const failures = [choices?.config, choices?.values].flatMap((remote) =>
    remote?.status === 'error' ? [remote] : [],
  );
  const loading = choices?.values.status === 'loading';
  const isGeneral = keys && (shows('category_id') || shows('city_id'));
  const awaitsConfig = choices && !draft.config && choices.config.status !== 'error';
  const filters = draft.config?.items.filter(({ key }) => shows(key) && !isPlaceKey(key));

  function retry() {
    for (const failed of failures) failed.retry();
  }

  return (
    <>
      {failures[0] && (
        <Alert
          tone="caution"
          action={
            <Button variant="outline" onPress={retry}>
              Thử lại
            </Button>
          }
        >
          {`Chưa tải được đủ bộ lọc. ${failures[0].failure.message}`}
        </Alert>
      )}
      {shows('category_id') && !props.categoryIsFixed && (
        <CategoryFilter
          categories={directory.categories}
          value={draft.search.category_id}
          isGuessed={props.categoryIsGuessed}
          onChange={(id) => draft.choose('category_id', id)}
        />
      )}
      {shows('city_id') && <PlaceFilter {...{ directory, draft, counts, loading }} />}
      {filters?.map((filter) => (
        <FilterField key={filter.key} {...{ filter, draft, counts, loading }} />
      ))}
      {filters?.length === 0 && !isGeneral && (
        <Text tone="muted">Danh mục đang xem không có bộ lọc này. Bạn có thể bỏ nó đi.</Text>
      )}
      {awaitsConfig && !isGeneral && (
        <div role="status">
          <VisuallyHidden>Đang tải bộ lọc</VisuallyHidden>
          <Skeleton width="short" />
          <Skeleton shape="control" />
        </div>
      )}
      {!filters && !awaitsConfig && shows('price') && (
        <RangeFilter
          filter={PLAIN_PRICE}
          counts={counts}
          value={draft.rangeOf('price')}
          onChange={(range) => draft.type('price', range)}
        />
      )}
    </>
  );
}
