import { formatNumber } from '@chophien/domain';
import { FileSearch } from 'lucide-react';
import { ButtonLink } from '../../primitives/Button/ButtonLink';
import { EmptyState } from '../../primitives/EmptyState/EmptyState';

export interface PastLastPageProps {
  /** The page that was asked for. */
  page: number;
  /** The address of the list's first page. */
  firstHref: string;
}

/** Stands in for a list whose address names a page that it does not have. */
export function PastLastPage({ page, firstHref }: PastLastPageProps) {
  return (
    <EmptyState
      icon={FileSearch}
      title={`Không có trang ${formatNumber(page)}`}
      action={<ButtonLink href={firstHref}>Về trang đầu</ButtonLink>}
    >
      Danh sách này không dài đến thế. Có thể một số tin đã hết hạn hoặc được gỡ.
    </EmptyState>
  );
}
