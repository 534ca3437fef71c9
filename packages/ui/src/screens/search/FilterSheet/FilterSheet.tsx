import {
  decodeFilters,
  encodeFilters,
  type Failure,
  findCategory,
  invalidFields,
  type SearchDirectory,
  type SearchFilters,
} from '@chophien/domain';
import { useEffect, useId, useRef, useState } from 'react';
import { BottomSheet } from '../../../primitives/BottomSheet/BottomSheet';
import { Button } from '../../../primitives/Button/Button';
import { Form } from '../../../primitives/Form/Form';
import { section as sectionStyle } from './FilterSheet.css';
import { PriceFilter } from './PriceFilter';
import { readPriceRange, typedRange } from './priceRange';
import { CategoryFilter, PlaceFilter } from './ScopeFilters';

type Section = 'category' | 'place' | 'price';

export interface FilterSheetProps {
  /** The search in force. Its keywords and order are passed on untouched. */
  filters: SearchFilters;
  /** The categories and places to choose from. */
  directory: SearchDirectory;
  /** The part to open at. */
  section?: Section;
  /** Called with the whole new search. The caller then unmounts the sheet. */
  onApply: (filters: SearchFilters) => void;
  /** Called when it is closed without applying. */
  onClose: () => void;
}

// A default export that is in no barrel: the results screen loads it, and React Aria, on first use.
export default function FilterSheet({ filters, directory, section, ...props }: FilterSheetProps) {
  const formId = useId();
  const opening = useRef<HTMLDivElement>(null);
  const [draft, setDraft] = useState(filters);
  const [price, setPrice] = useState(typedRange(filters.price_min, filters.price_max));
  const [failure, setFailure] = useState<Failure | null>(null);

  // The section rather than its field, which would raise the keyboard over the sheet.
  useEffect(() => opening.current?.focus(), []);

  const sectionProps = (name: Section) => ({
    ref: name === section ? opening : undefined,
    tabIndex: -1,
    className: sectionStyle,
  });

  function reset() {
    setDraft({ q: filters.q, spelling: filters.spelling, sort: filters.sort });
    setPrice(typedRange());
    setFailure(null);
  }

  function apply() {
    const range = readPriceRange(price);
    setFailure(range.ok ? null : invalidFields(range.fields));
    // The round trip leaves out the filters that were emptied.
    if (range.ok) props.onApply(decodeFilters(encodeFilters({ ...draft, ...range.value })));
  }

  return (
    <BottomSheet
      title="Lọc kết quả"
      onClose={props.onClose}
      actions={
        <>
          <Button variant="outline" onPress={reset}>
            Đặt lại
          </Button>
          <Button type="submit" form={formId}>
            Áp dụng
          </Button>
        </>
      }
    >
      <Form id={formId} failure={failure} onSubmit={apply}>
        <div {...sectionProps('category')}>
          <CategoryFilter directory={directory} value={draft} onChange={setDraft} />
        </div>
        <div {...sectionProps('place')}>
          <PlaceFilter directory={directory} value={draft} onChange={setDraft} />
        </div>
        <div {...sectionProps('price')}>
          <PriceFilter
            category={findCategory(directory.categories, draft.category_id)}
            value={price}
            onChange={setPrice}
          />
        </div>
      </Form>
    </BottomSheet>
  );
}
