import { type Home, PAGING, PATH, type Remote, searchUrl } from '@chophien/domain';
import { Plus, Store } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Favorites } from '../../../components/FavoriteButton/FavoriteButton';
import { ListingList, ListingListSkeleton } from '../../../components/ListingList/ListingList';
import { Section } from '../../../components/Section/Section';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { PostInvitation } from './PostInvitation';

interface HomeListingsProps {
  home: Remote<Home>;
  favorites: Favorites;
  banner: ReactNode;
}

export function HomeListings({ home, favorites, banner }: HomeListingsProps) {
  if (home.status === 'error') {
    return (
      <ErrorState title="Không tải được tin đăng" failure={home.failure} onRetry={home.retry} />
    );
  }
  if (home.status === 'loading') {
    return (
      <Section title="Tin nổi bật">
        <ListingListSkeleton display="grid" count={PAGING.latestLimit} />
      </Section>
    );
  }

  const { featured, latest } = home.data;
  if (featured.length + latest.length === 0) {
    return (
      <EmptyState
        icon={Store}
        title="Chợ chưa có tin đăng nào"
        action={
          <ButtonLink href={PATH.post} icon={Plus}>
            Đăng tin đầu tiên
          </ButtonLink>
        }
      >
        Hãy là người mở hàng. Đăng tin miễn phí và chỉ mất vài phút.
      </EmptyState>
    );
  }

  const newest = searchUrl({ sort: 'newest' }, { categories: [], cities: [] });
  return (
    <>
      {featured.length > 0 && (
        <Section title="Tin nổi bật">
          <ListingList listings={featured} display="grid" favorites={favorites} priority />
        </Section>
      )}
      {featured.length > 0 && banner}
      {latest.length > 0 && (
        <Section title="Tin mới đăng" more={{ label: 'Xem tất cả', url: newest }}>
          <ListingList
            listings={latest}
            display="grid"
            favorites={favorites}
            priority={featured.length === 0}
          />
        </Section>
      )}
      {featured.length === 0 && banner}
      <PostInvitation />
    </>
  );
}
