import { dataOf, type Home, type MenuItem, type Remote, type RootCategory } from '@chophien/domain';
import { Search } from 'lucide-react';
import { CategoryTiles } from '../../../components/CategoryTiles/CategoryTiles';
import type { Favorites } from '../../../components/FavoriteButton/FavoriteButton';
import { Section } from '../../../components/Section/Section';
import { Chip } from '../../../primitives/Chip/Chip';
import { Container } from '../../../primitives/Container/Container';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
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
}

export function HomeScreen({ home, categories, menu, favorites }: HomeScreenProps) {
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
          <HomeListings home={home} favorites={favorites} />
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
        </Stack>
      </Container>
    </>
  );
}
