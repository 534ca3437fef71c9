import { type Bounds, type Filter, formatRange } from '@chophien/domain';
import { use } from 'react';
import { Chip } from '../../../primitives/Chip/Chip';
import { FormErrorsContext } from '../../../primitives/Form/formErrors';
import { Inline } from '../../../primitives/Inline/Inline';
import {
  NumberRangeField,
  type TypedRange,
} from '../../../primitives/NumberRangeField/NumberRangeField';
import { Stack } from '../../../primitives/Stack/Stack';
import type { Counts } from './counts';
import { typedRange } from './typedRange';

interface RangeFilterProps {
  filter: Omit<Extract<Filter, { type: 'range' }>, 'id' | 'main' | 'type'>;
  counts: Counts;
  value: TypedRange;
  onChange: (value: TypedRange) => void;
}

export function RangeFilter({ filter, counts, value, onChange }: RangeFilterProps) {
  const { key, label, unit, decimals, presets } = filter;
  const { markEdited } = use(FormErrorsContext);
  const counted = counts.choicesOf(key);

  /** Bedrooms are counted by their number, and salaries by the presets themselves. */
  function totalOf({ min = 0, max = Number.POSITIVE_INFINITY }: Bounds, name: string) {
    if (key !== 'rooms') return counted?.find((band) => band.name === name)?.total;
    return counted?.reduce((sum, { id, total }) => sum + (id >= min && id <= max ? total : 0), 0);
  }

  function fillIn(bounds: Bounds) {
    markEdited(`${key}.min`, `${key}.max`);
    onChange(typedRange(key, bounds));
  }

  return (
    <Stack gap={3}>
      <NumberRangeField
        label={label}
        name={key}
        currency={key === 'price' ? 'VND' : undefined}
        unit={unit}
        decimals={decimals}
        value={value}
        onChange={onChange}
      />
      <Inline gap={2}>
        {presets.map((preset) => {
          const name = formatRange(key, preset) ?? '';
          const { min, max } = typedRange(key, preset);
          const selected = min === value.min && max === value.max;
          return (
            <Chip key={name} selected={selected} onPress={() => fillIn(selected ? {} : preset)}>
              {counts.labelOf(name, totalOf(preset, name))}
            </Chip>
          );
        })}
      </Inline>
    </Stack>
  );
}
