import { BREAKPOINTS, type Display, type ListingSummary } from '@chophien/domain';
import { Image } from 'lucide-react';
import { Badge } from '../../primitives/Badge/Badge';
import { VisuallyHidden } from '../../primitives/VisuallyHidden/VisuallyHidden';
import { PhotoPlaceholder } from '../PhotoPlaceholder/PhotoPlaceholder';
import { ServiceBadges } from '../ServiceBadges/ServiceBadges';
import * as styles from './ListingCard.css';

// A row on a phone crops the photo to a square, which needs more width than the frame has.
const SIZES: Record<Display, string> = {
  row: `(min-width: ${BREAKPOINTS.lg}px) 224px, 166px`,
  grid: `(min-width: ${BREAKPOINTS.sm}px) 240px, 46vw`,
};

interface CardPhotoProps {
  listing: ListingSummary;
  display: Display;
  priority?: boolean;
}

export function CardPhoto({ listing, display, priority }: CardPhotoProps) {
  const { cover, image_count } = listing;
  const expired = listing.state === 'expired';

  return (
    <div className={styles.frame}>
      {cover ? (
        <img
          className={expired ? `${styles.photo} ${styles.faded}` : styles.photo}
          alt=""
          loading={priority ? 'eager' : 'lazy'}
          fetchPriority={priority ? 'high' : undefined}
          sizes={cover.srcset ? SIZES[display] : undefined}
          srcSet={cover.srcset || undefined}
          src={cover.url}
          width={cover.width}
          height={cover.height}
        />
      ) : (
        <PhotoPlaceholder categoryId={listing.category_id} />
      )}
      <div className={styles.marks}>
        {expired ? (
          <Badge tone="overPhoto">Đã hết hạn</Badge>
        ) : (
          <ServiceBadges services={listing.services} promotedOnly />
        )}
      </div>
      {image_count > 1 && (
        <div className={styles.count}>
          <Badge tone="overPhoto" icon={Image}>
            {image_count}
            <VisuallyHidden> ảnh</VisuallyHidden>
          </Badge>
        </div>
      )}
    </div>
  );
}
