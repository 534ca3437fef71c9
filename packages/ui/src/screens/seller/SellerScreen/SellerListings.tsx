import {
  countPages,
  formatNumber,
  PAGING,
  PATH,
  type SellerProfile,
  sellerUrl,
} from '@chophien/domain';
import { Store } from 'lucide-react';
import type { Favorites } from '../../../components/FavoriteButton/FavoriteButton';
import { ListingList } from '../../../components/ListingList/ListingList';
import { PastLastPage } from '../../../components/PastLastPage/PastLastPage';
import { Section } from '../../../components/Section/Section';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Chip } from '../../../primitives/Chip/Chip';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { Inline } from '../../../primitives/Inline/Inline';
import { Pagination } from '../../../primitives/Pagination/Pagination';

interface SellerListingsProps {
  profile: SellerProfile;
  categoryId?: number;
  page: number;
  favorites: Favorites;
}

function Categories({ profile: { seller, categories }, categoryId }: SellerListingsProps) {
  const total = categories.reduce((sum, category) => sum + category.total, 0);
  const choices = [{ id: undefined, name: 'Tất cả', total }, ...categories];

  return (
    <nav aria-label="Danh mục của người đăng">
      <Inline gap={2}>
        {choices.map(({ id, name, total }) => (
          <Chip
            key={name}
            href={sellerUrl(seller.id, { category_id: id })}
            selected={id === categoryId}
          >
            {`${name} (${formatNumber(total)})`}
          </Chip>
        ))}
      </Inline>
    </nav>
  );
}

function Page({ profile, categoryId, page, favorites }: SellerListingsProps) {
  const { seller, items, total } = profile;
  const hrefOf = (page: number) => sellerUrl(seller.id, { category_id: categoryId, page });

  if (total === 0) {
    return (
      <EmptyState
        icon={Store}
        level={3}
        title={categoryId ? 'Không có tin nào trong danh mục này' : 'Chưa có tin đăng nào'}
        action={<ButtonLink href={PATH.search}>Khám phá tin đăng</ButtonLink>}
      >
        Tin mới của người đăng này sẽ hiện ở đây.
      </EmptyState>
    );
  }
  if (items.length === 0) return <PastLastPage page={page} firstHref={hrefOf(1)} />;

  return (
    <>
      <ListingList listings={items} display="grid" favorites={favorites} priority />
      <Pagination
        page={page}
        pageCount={countPages(total)}
        boundary={PAGING.listingBoundary}
        hrefOf={hrefOf}
      />
    </>
  );
}

export function SellerListings(props: SellerListingsProps) {
  return (
    <Section title="Tin đang đăng">
      {props.profile.categories.length > 0 && <Categories {...props} />}
      <Page {...props} />
    </Section>
  );
}
