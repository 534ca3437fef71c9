import { CATEGORY, type CategoryPath } from '@chophien/domain';
import { use } from 'react';
import { Chip } from '../../../primitives/Chip/Chip';
import { FormErrorsContext } from '../../../primitives/Form/formErrors';
import { Inline } from '../../../primitives/Inline/Inline';
import {
  NumberRangeField,
  type TypedRange,
} from '../../../primitives/NumberRangeField/NumberRangeField';
import { Stack } from '../../../primitives/Stack/Stack';
import { pricePresets } from './pricePresets';
import { typedRange } from './priceRange';

interface PriceFilterProps {
  category: CategoryPath | undefined;
  value: TypedRange;
  onChange: (value: TypedRange) => void;
}

export function PriceFilter({ category, value, onChange }: PriceFilterProps) {
  const { markEdited } = use(FormErrorsContext);

  function fillIn(range: TypedRange) {
    markEdited('price', 'price.min', 'price.max');
    onChange(range);
  }

  return (
    <Stack gap={3}>
      <NumberRangeField
        label={category?.root.id === CATEGORY.job ? 'Mức lương' : 'Khoảng giá'}
        name="price"
        currency="VND"
        value={value}
        onChange={onChange}
      />
      <Inline gap={2}>
        {pricePresets(category).map(({ label, min, max }) => {
          const range = typedRange(min, max);
          const selected = range.min === value.min && range.max === value.max;
          return (
            <Chip
              key={label}
              selected={selected}
              onPress={() => fillIn(selected ? typedRange() : range)}
            >
              {label}
            </Chip>
          );
        })}
      </Inline>
    </Stack>
  );
}
