import {
  dataOf,
  type Failure,
  FILTER_LABELS,
  type FilterKey,
  findSearchPlace,
  formatTotal,
  invalidFields,
  isPlaceKey,
  PLACE_KEYS,
  type SearchDirectory,
  type SearchFilters,
} from '@chophien/domain';
import { useEffectEvent, useId, useLayoutEffect, useState } from 'react';
import { BottomSheet } from '../../../primitives/BottomSheet/BottomSheet';
import { Button } from '../../../primitives/Button/Button';
import { Form } from '../../../primitives/Form/Form';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';
import { media } from '../../../theme/media';
import type { FilterChoices } from './choices';
import { guessedIn, readCounts } from './counts';
import { FilterFields } from './FilterFields';
import { FilterPopover } from './FilterPopover';
import { useDraft } from './useDraft';

export interface FilterSheetProps {
  /** The search in force. Its keywords and order are passed on untouched. */
  filters: SearchFilters;
  /** The same with what its keywords say, which decides the filters and choices on offer. */
  read?: SearchFilters;
  /** The categories and places to choose from. */
  directory: SearchDirectory;
  /** The category's filters and their counts. Without it there are category, place and price. */
  choices?: FilterChoices;
  /** Shows this filter alone. Any level of a place shows them all. */
  only?: FilterKey;
  /** The chip that opened one filter. From 990 px that filter hangs under it. */
  anchor?: Element;
  /** A section's category, which the sheet neither offers nor clears. */
  fixedCategoryId?: number;
  /** Called with the whole new search. The caller then unmounts the sheet. */
  onApply: (filters: SearchFilters) => void;
  /** Called when it is closed without applying. */
  onClose: () => void;
}

function scopeOf(only: FilterKey | undefined): { title: string; keys?: FilterKey[] } {
  if (!only) return { title: 'Lọc kết quả' };
  if (isPlaceKey(only)) return { title: 'Lọc theo khu vực', keys: [...PLACE_KEYS] };
  return { title: `Lọc theo ${FILTER_LABELS[only].toLowerCase()}`, keys: [only] };
}

// A default export that is in no barrel: the results screen loads it, and React Aria, on first use.
export default function FilterSheet(props: FilterSheetProps) {
  const { filters, directory, choices, only, anchor, fixedCategoryId, onClose } = props;
  const formId = useId();
  const [failure, setFailure] = useState<Failure | null>(null);
  const [hangs] = useState(() => only && matchMedia(media.desktop).matches);
  const { title, keys } = scopeOf(only);

  const guessed = guessedIn(props.read ?? filters, filters);
  const draft = useDraft({
    filters,
    guessedCategoryId: fixedCategoryId ?? guessed.category_id,
    categories: directory.categories,
    loaded: choices && dataOf(choices.config),
  });

  const fresh = choices && dataOf(choices.values);
  const [latest, setLatest] = useState(fresh);
  if (fresh && JSON.stringify(fresh) !== JSON.stringify(latest)) setLatest(fresh);
  const read = { ...guessed, ...draft.search };
  const counts = readCounts(latest, {
    ...read,
    city_id: read.city_id ?? findSearchPlace(read, directory).city?.id,
  });
  const total = fresh && formatTotal(fresh.total, fresh.total_is_exact);

  const request = { categoryId: draft.categoryId, filters: draft.search, keys };
  const requestKey = JSON.stringify(request);
  const ask = useEffectEvent((open: boolean) => choices?.onAsk(open ? request : null));
  useLayoutEffect(() => {
    ask(true);
    return () => ask(false);
  }, [requestKey]);

  function clear() {
    draft.clear(keys);
    setFailure(null);
  }

  function apply() {
    if (Object.keys(draft.errors).length > 0) setFailure(invalidFields(draft.errors));
    else
      props.onApply(
        fixedCategoryId ? { ...draft.search, category_id: fixedCategoryId } : draft.search,
      );
  }

  const actions = (
    <>
      <Button variant="outline" onPress={clear}>
        {only ? 'Bỏ chọn' : 'Đặt lại'}
      </Button>
      <Button type="submit" form={formId}>
        {total ? `Xem ${total} tin` : 'Xem kết quả'}
      </Button>
      <VisuallyHidden role="status">{total && `Có ${total} tin phù hợp`}</VisuallyHidden>
    </>
  );
  const children = (
    <Form id={formId} failure={failure} onSubmit={apply}>
      <FilterFields
        {...{ directory, keys, choices, draft, counts }}
        categoryIsFixed={fixedCategoryId !== undefined}
        categoryIsGuessed={guessed.category_id !== undefined}
      />
    </Form>
  );

  const frame = { title, actions, children, onClose };
  return hangs && anchor ? (
    <FilterPopover {...frame} anchor={anchor} />
  ) : (
    <BottomSheet {...frame} />
  );
}
