import {
  type CandidateSearch,
  candidatesUrl,
  dataOf,
  formatNumber,
  READINESS,
  SEEKER_CHOICES,
  seekerChoiceName,
} from '@chophien/domain';
import { SlidersHorizontal } from 'lucide-react';
import { useState } from 'react';
import { Chip } from '../../../primitives/Chip/Chip';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { SearchForm } from '../../staff/parts/SearchForm';
import { FilterDialog } from './FilterDialog';
import type { CandidatesScreenProps } from './props';

const FACETS = ['job_type', 'city_id', 'experience', 'readiness'] as const;

export function Filters({ candidates, cities, view, onViewChange }: CandidatesScreenProps) {
  const [isOpen, setOpen] = useState(false);
  const hrefWith = (changes: CandidateSearch) => candidatesUrl({ ...view, ...changes, page: 1 });
  const choices = { ...SEEKER_CHOICES, city_id: cities };
  const total = dataOf(candidates)?.total;

  return (
    <Stack gap={3}>
      <SearchForm
        label="Vị trí hoặc kỹ năng"
        placeholder="Ví dụ: kế toán, bằng C"
        query={view.q ?? ''}
        onSearch={(q) => onViewChange({ ...view, q, page: 1 })}
      />
      <Inline gap={2} justify="between">
        <Inline gap={2}>
          <Chip icon={SlidersHorizontal} opensDialog onPress={() => setOpen(true)}>
            Bộ lọc
          </Chip>
          {FACETS.filter((facet) => view[facet]).map((facet) => (
            <Chip key={facet} removeHref={hrefWith({ [facet]: undefined })}>
              {choices[facet].find(({ id }) => id === view[facet])?.name ?? 'Lựa chọn không còn'}
            </Chip>
          ))}
          {!view.readiness && (
            <Chip href={hrefWith({ readiness: READINESS.readyNow })}>
              {seekerChoiceName('readiness', READINESS.readyNow)}
            </Chip>
          )}
        </Inline>
        {total ? <Text size="compact" tone="muted">{`${formatNumber(total)} hồ sơ`}</Text> : null}
      </Inline>
      {isOpen && (
        <FilterDialog
          cities={cities}
          search={view}
          onApply={(search) => onViewChange({ ...search, page: 1 })}
          onClose={() => setOpen(false)}
        />
      )}
    </Stack>
  );
}
