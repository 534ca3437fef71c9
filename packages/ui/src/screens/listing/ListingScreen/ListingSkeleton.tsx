import { stage } from '../../../components/Gallery/Gallery.css';
import { Inline } from '../../../primitives/Inline/Inline';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';
import * as styles from './ListingScreen.css';

export function ListingSkeleton() {
  return (
    <div className={styles.layout.photos}>
      <VisuallyHidden role="status">Đang tải tin đăng</VisuallyHidden>
      <div className={styles.gallery}>
        <div className={stage}>
          <Skeleton shape="fill" />
        </div>
      </div>
      <div className={styles.side}>
        <div className={styles.summary}>
          <div className={styles.title}>
            <Skeleton />
            <Skeleton width="long" />
          </div>
          <div className={styles.priceLine}>
            <Skeleton width="short" />
          </div>
          <div>
            <Skeleton width="long" />
            <Skeleton width="long" />
            <Skeleton width="short" />
          </div>
          <Skeleton shape="control" />
        </div>
        <div className={styles.seller}>
          <Inline gap={3} wrap={false}>
            <Skeleton shape="circle" />
            <Skeleton width="half" />
          </Inline>
          <Skeleton shape="control" />
        </div>
      </div>
      <div className={styles.details}>
        <div className={styles.block}>
          <Skeleton width="short" />
          <div>
            <Skeleton />
            <Skeleton />
            <Skeleton width="half" />
          </div>
        </div>
      </div>
    </div>
  );
}
