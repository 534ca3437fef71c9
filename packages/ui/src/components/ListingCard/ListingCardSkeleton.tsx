import type { Display } from '@chophien/domain';
import { Skeleton } from '../../primitives/Skeleton/Skeleton';
import * as styles from './ListingCard.css';

export interface ListingCardSkeletonProps {
  /** The layout of the card that it stands for. */
  display?: Display;
}

export function ListingCardSkeleton({ display = 'row' }: ListingCardSkeletonProps) {
  return (
    <div className={styles.card[display]}>
      <div className={styles.frame}>
        <Skeleton shape="fill" />
      </div>
      <div className={styles.body}>
        <div className={styles.title}>
          <Skeleton />
          <Skeleton width="long" />
        </div>
        <div className={styles.price}>
          <Skeleton width="short" />
        </div>
        <Skeleton width="half" />
        <Skeleton width="long" />
        <div className={styles.footer}>
          <Skeleton width="half" />
        </div>
      </div>
    </div>
  );
}
