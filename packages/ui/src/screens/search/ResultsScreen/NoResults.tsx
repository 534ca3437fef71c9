import {
  formatTotal,
  PATH,
  type SearchDirectory,
  type SearchFilters,
  searchUrl,
  type Understood,
} from '@chophien/domain';
import { Plus, SearchX } from 'lucide-react';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';

interface NoResultsProps {
  filters: SearchFilters;
  directory: SearchDirectory;
  understood?: Understood;
}

/** Says why nothing was found, and offers the nearest wider search. */
export function NoResults({ filters, directory, understood }: NoResultsProps) {
  const { q, spelling, sort, category_id, ...narrowing } = filters;
  const narrowed = Object.values(narrowing).some((value) => value !== undefined);
  const link = (label: string, wider: SearchFilters, variant?: 'outline') => (
    <ButtonLink href={searchUrl({ ...wider, sort }, directory)} variant={variant}>
      {label}
    </ButtonLink>
  );

  if (understood?.loosening) {
    const { dropped, total, total_is_exact, filters: looser } = understood.loosening;
    const count = formatTotal(total, total_is_exact);
    return (
      <EmptyState
        icon={SearchX}
        title="Không tìm thấy tin phù hợp"
        action={link(`Xem ${count} tin đăng`, looser)}
      >
        {`Chưa có tin nào khớp hoàn toàn. Nếu bỏ “${dropped}” thì có ${count} tin.`}
      </EmptyState>
    );
  }
  if (q && (narrowed || category_id)) {
    return (
      <EmptyState
        icon={SearchX}
        title="Không tìm thấy tin phù hợp"
        action={
          <>
            {link('Bỏ bộ lọc', { q })}
            {link('Bỏ từ khóa', { ...narrowing, category_id }, 'outline')}
          </>
        }
      >
        {`Không có tin nào vừa khớp với “${q}” vừa đúng bộ lọc bạn chọn.`}
      </EmptyState>
    );
  }
  if (q) {
    return (
      <EmptyState
        icon={SearchX}
        title="Không tìm thấy tin phù hợp"
        action={link('Xem tất cả tin đăng', {})}
      >
        {`Không có tin nào khớp với “${q}”. Bạn hãy kiểm tra chính tả hoặc dùng ít từ hơn.`}
      </EmptyState>
    );
  }
  if (narrowed) {
    return (
      <EmptyState
        icon={SearchX}
        title="Không tìm thấy tin phù hợp"
        action={link('Bỏ bộ lọc', { category_id })}
      >
        Chưa có tin nào đúng bộ lọc bạn chọn. Bạn hãy thử khu vực hoặc khoảng giá rộng hơn.
      </EmptyState>
    );
  }
  return (
    <EmptyState
      title="Chưa có tin đăng nào"
      action={
        <>
          <ButtonLink href={PATH.post} icon={Plus}>
            Đăng tin
          </ButtonLink>
          {category_id && link('Xem tất cả tin đăng', {}, 'outline')}
        </>
      }
    >
      Hãy là người đầu tiên đăng tin ở đây.
    </EmptyState>
  );
}
