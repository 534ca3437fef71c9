import type { Conversation } from '@chophien/domain';
import { ChevronRight, ImageOff } from 'lucide-react';
import { Price } from '../../../components/Price/Price';
import { Badge } from '../../../primitives/Badge/Badge';
import { Icon } from '../../../primitives/Icon/Icon';
import { Text } from '../../../primitives/Text/Text';
import { Anchor } from '../../../primitives/UiProvider/UiProvider';
import { categoryPicture } from '../../../theme/pictures';
import { grow } from './InboxScreen.css';
import * as styles from './ThreadPane.css';

/** What the conversation is about. */
export function ListingStrip({ listing, listing_title }: Conversation) {
  const title = (
    <Text size="compact" lines={1}>
      {listing_title}
    </Text>
  );

  if (!listing) {
    return (
      <div className={styles.listing}>
        <span className={styles.photo}>
          <Icon of={ImageOff} />
        </span>
        <div className={grow}>
          {title}
          <Badge>Tin không còn hiển thị</Badge>
        </div>
      </div>
    );
  }

  return (
    <Anchor href={listing.url} className={styles.listing}>
      <img
        className={styles.photo}
        alt=""
        sizes="44px"
        srcSet={listing.cover?.srcset || undefined}
        src={listing.cover?.url ?? categoryPicture(listing.category_id)}
      />
      <div className={grow}>
        {title}
        <Price of={listing} size="small" />
      </div>
      {listing.state === 'expired' && <Badge tone="caution">Hết hạn</Badge>}
      <Icon of={ChevronRight} />
    </Anchor>
  );
}
