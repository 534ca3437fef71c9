import {
  BALANCE_LABELS,
  formatDate,
  TRANSACTION_TYPE_LABELS,
  type TransactionFilter,
  transactionsUrl,
  vietnamDay,
} from '@chophien/domain';
import { SlidersHorizontal } from 'lucide-react';
import { useState } from 'react';
import { Chip } from '../../../primitives/Chip/Chip';
import { Inline } from '../../../primitives/Inline/Inline';
import { useNow } from '../../../primitives/UiProvider/UiProvider';
import { FilterDialog } from './FilterDialog';

interface Props {
  filter: TransactionFilter;
  onChange: (filter: TransactionFilter) => void;
}

function periodLabel({ from, to }: TransactionFilter): string | undefined {
  if (from && to) return from === to ? formatDate(from) : `${formatDate(from)} - ${formatDate(to)}`;
  return from ? `Từ ${formatDate(from)}` : to && `Đến ${formatDate(to)}`;
}

export function Filters({ filter, onChange }: Props) {
  const [isOpen, setOpen] = useState(false);
  const firstOfMonth = `${vietnamDay(useNow()).slice(0, -2)}01`;
  const period = periodLabel(filter);
  const urlWith = (changes: TransactionFilter) => transactionsUrl({ ...filter, ...changes });

  return (
    <Inline gap={2}>
      <Chip icon={SlidersHorizontal} opensDialog onPress={() => setOpen(true)}>
        Bộ lọc
      </Chip>
      {period ? (
        <Chip removeHref={urlWith({ from: undefined, to: undefined })}>{period}</Chip>
      ) : (
        <Chip href={urlWith({ from: firstOfMonth })}>Tháng này</Chip>
      )}
      {filter.type && (
        <Chip removeHref={urlWith({ type: undefined })}>
          {TRANSACTION_TYPE_LABELS[filter.type]}
        </Chip>
      )}
      {filter.balance && (
        <Chip removeHref={urlWith({ balance: undefined })}>{BALANCE_LABELS[filter.balance]}</Chip>
      )}
      {isOpen && <FilterDialog filter={filter} onApply={onChange} onClose={() => setOpen(false)} />}
    </Inline>
  );
}
