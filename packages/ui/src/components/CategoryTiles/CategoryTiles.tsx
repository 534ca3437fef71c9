import { formatNumber, type RootCategory, searchUrl } from '@chophien/domain';
import { Skeleton } from '../../primitives/Skeleton/Skeleton';
import { Anchor } from '../../primitives/UiProvider/UiProvider';
import { categoryPicture } from '../../theme/pictures';
import * as styles from './CategoryTiles.css';

export interface CategoryTilesProps {
  /** The root categories. */
  categories: readonly RootCategory[];
  /** Live listings in each, shown under its name. `loading` keeps their place. */
  totals?: readonly { id: number; total: number }[] | 'loading';
}

export function CategoryTiles({ categories, totals }: CategoryTilesProps) {
  function totalOf(id: number) {
    if (totals === 'loading') return <Skeleton />;
    return `${formatNumber(totals?.find((entry) => entry.id === id)?.total ?? 0)} tin`;
  }

  return (
    <nav aria-label="Danh mục" className={styles.region}>
      <ul className={styles.tiles}>
        {categories.map(({ id, short_name }) => (
          <li key={id}>
            <Anchor
              href={searchUrl({ category_id: id }, { categories, cities: [] })}
              className={styles.tile}
            >
              <span className={styles.frame}>
                <img
                  className={styles.picture}
                  src={categoryPicture(id)}
                  alt=""
                  width={48}
                  height={48}
                />
              </span>
              <span className={styles.name}>{short_name}</span>
              {totals && <span className={styles.total}>{totalOf(id)}</span>}
            </Anchor>
          </li>
        ))}
      </ul>
    </nav>
  );
}
