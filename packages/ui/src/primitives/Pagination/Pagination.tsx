import { PAGING, paginate } from '@chophien/domain';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { desktopOnly, mobileOnly } from '../../theme/visibility.css';
import { Icon } from '../Icon/Icon';
import { Anchor } from '../UiProvider/UiProvider';
import * as styles from './Pagination.css';

export interface PaginationProps {
  /** The page that is shown, counted from 1. */
  page: number;
  /** How many pages there are. With one, nothing is rendered. */
  pageCount: number;
  /** The address of a page. */
  hrefOf: (page: number) => string;
  /** The boundary from 990 px up: 5, or 9 for listings. Below that it is always 5. */
  boundary?: number;
}

function Pages({ page, pageCount, boundary, hrefOf, shown }: PaginationProps & { shown: string }) {
  const slots = paginate({ page, pageCount, boundary });
  return (
    <ul className={`${styles.pages} ${shown}`}>
      {slots.map((slot, index) =>
        slot === 'dots' ? (
          <li key={`after-${slots[index - 1]}`} className={styles.dots} aria-hidden>
            …
          </li>
        ) : (
          <li key={slot} className={styles.slot}>
            <Anchor
              href={hrefOf(slot)}
              className={styles.link}
              aria-label={`Trang ${slot}`}
              aria-current={slot === page ? 'page' : undefined}
            >
              {slot}
            </Anchor>
          </li>
        ),
      )}
    </ul>
  );
}

export function Pagination(props: PaginationProps) {
  const { page, pageCount, hrefOf } = props;
  if (pageCount <= 1) return null;

  return (
    <nav aria-label="Phân trang" className={styles.pagination}>
      {page > 1 && (
        <Anchor href={hrefOf(page - 1)} rel="prev" className={styles.arrow}>
          <Icon of={ChevronLeft} label="Trang trước" />
        </Anchor>
      )}
      <Pages {...props} boundary={PAGING.boundary} shown={mobileOnly} />
      <Pages {...props} shown={desktopOnly} />
      {page < pageCount && (
        <Anchor href={hrefOf(page + 1)} rel="next" className={styles.arrow}>
          <Icon of={ChevronRight} label="Trang sau" />
        </Anchor>
      )}
    </nav>
  );
}
