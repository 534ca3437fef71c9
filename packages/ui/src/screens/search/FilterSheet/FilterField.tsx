import type { Filter } from '@chophien/domain';
import { FieldGroup } from '../../../primitives/Field/Field';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Text } from '../../../primitives/Text/Text';
import { ChoiceFilter } from './ChoiceFilter';
import type { Counts } from './counts';
import { RangeFilter } from './RangeFilter';
import type { Draft } from './useDraft';

interface FilterFieldProps {
  filter: Filter;
  draft: Draft;
  counts: Counts;
  /** Whether counts that are not here yet are on their way. */
  loading: boolean;
}

/** One filter of a category's configuration. */
export function FilterField({ filter, draft, counts, loading }: FilterFieldProps) {
  if (filter.type === 'range') {
    return (
      <RangeFilter
        filter={filter}
        counts={counts}
        value={draft.rangeOf(filter.key)}
        onChange={(range) => draft.type(filter.key, range)}
      />
    );
  }

  const { key, label } = filter;
  if (filter.type === 'dependent' && counts.read[filter.parent] === undefined) {
    return (
      <FieldGroup label={label}>
        <Text size="compact" tone="muted">
          Bạn hãy chọn hãng trước.
        </Text>
      </FieldGroup>
    );
  }

  const counted = counts.choicesOf(key);
  // Counts decide the order of a long list, so pills shown before them would move under the finger.
  if (!counted && loading) {
    return (
      <FieldGroup label={label}>
        <Skeleton shape="control" />
      </FieldGroup>
    );
  }

  const totals = new Map(counted?.map(({ id, total }) => [id, total]));
  const listed = filter.type === 'choice' ? filter : { choices: counted ?? [], groups: [] };
  return (
    <ChoiceFilter
      label={label}
      choices={listed.choices.map((choice) => ({ ...choice, total: totals.get(choice.id) }))}
      groups={listed.groups}
      counts={counts}
      value={draft.search[key]}
      onChange={(id) => draft.choose(key, id)}
    />
  );
}
