import {
  type ArticleSummary,
  dataOf,
  type Home,
  type MenuItem,
  PATH,
  type Remote,
  type RootCategory,
} from '@chophien/domain';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { CategoryTiles } from '../../../components/CategoryTiles/CategoryTiles';
import type { Favorites } from '../../../components/FavoriteButton/FavoriteButton';
import { Section } from '../../../components/Section/Section';
import { Chip } from '../../../primitives/Chip/Chip';
import { Container } from '../../../primitives/Container/Container';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { ArticleCards } from '../../content/ArticleCards/ArticleCards';
import { HomeListings } from './HomeListings';
import * as styles from './HomeScreen.css';

export interface HomeScreenProps {
  /** The counts and the listings. */
  home: Remote<Home>;
  /** The root categories, which are shown even while the rest loads or fails. */
  categories: readonly RootCategory[];
  /** Popular result pages: the site's `menu_home`. */
  menu: readonly MenuItem[];
  /** The saved listings. */
  favorites: Favorites;
  /** Stands under the first listings, where its late arrival moves nothing in view. */
  banner?: ReactNode;
  /** The latest news, if any. */
  news?: readonly ArticleSummary[];
}

export function HomeScreen(props: HomeScreenProps) {
  const { home, categories, menu, favorites, banner, news = [] } = props;
  const totals = dataOf(home)?.categories;
  const deserted = totals?.every(({ total }) => total === 0);

  return (
    <>
      <div className={styles.top}>
        <Container>
          <div className={styles.welcome}>
            <Heading level={1}>Mua bán nhà đất, xe cộ, đồ dùng và tìm việc gần bạn</Heading>
          </div>
          <CategoryTiles
            categories={categories}
            totals={home.status === 'loading' ? 'loading' : deserted ? undefined : totals}
          />
        </Container>
      </div>
      <Container padded>
        <Stack gap={8}>
          <HomeListings home={home} favorites={favorites} banner={banner} />
          {menu.length > 0 && !deserted && (
            <Section title="Tìm kiếm phổ biến">
              <Inline gap={2}>
                {menu.map(({ label, url }) => (
                  <Chip key={url} href={url} icon={Search}>
                    {label}
                  </Chip>
                ))}
              </Inline>
            </Section>
          )}
          {news.length > 0 && (
            <Section title="Tin tức và mẹo hay" more={{ label: 'Đọc thêm', url: PATH.policy }}>
              <ArticleCards articles={news} />
            </Section>
          )}
        </Stack>
      </Container>
    </>
  );
}
