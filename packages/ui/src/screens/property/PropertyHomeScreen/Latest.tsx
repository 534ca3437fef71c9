import { categoryOfDeal, PATH, searchUrl } from '@chophien/domain';
import { House } from 'lucide-react';
import { ListingList, ListingListSkeleton } from '../../../components/ListingList/ListingList';
import { Section } from '../../../components/Section/Section';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import type { PropertyHomeScreenProps } from './props';

const EXPECTED_COUNT = 10;

export function Latest({ home, view, directory, favorites }: PropertyHomeScreenProps) {
  // The failure is shown once, at the top of the page.
  if (home.status === 'error') return null;

  if (home.status === 'ready' && home.data.latest.length === 0) {
    return (
      <EmptyState
        icon={House}
        title="Chưa có tin đăng nào"
        action={<ButtonLink href={PATH.post}>Đăng tin</ButtonLink>}
      >
        Bạn có nhà đất cần bán hay cho thuê? Hãy là người đăng đầu tiên.
      </EmptyState>
    );
  }

  const url = searchUrl({ category_id: categoryOfDeal(view.deal), sort: 'newest' }, directory);
  return (
    <Section
      title={view.deal === 'sale' ? 'Tin bán mới nhất' : 'Tin cho thuê mới nhất'}
      more={{ label: 'Xem tất cả', url }}
    >
      {home.status === 'ready' ? (
        <ListingList listings={home.data.latest} display="grid" favorites={favorites} />
      ) : (
        <ListingListSkeleton display="grid" count={EXPECTED_COUNT} />
      )}
    </Section>
  );
}
