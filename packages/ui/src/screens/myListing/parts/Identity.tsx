import type { MyListing } from '@chophien/domain';
import type { ReactNode } from 'react';
import { Price } from '../../../components/Price/Price';
import { ServiceBadges } from '../../../components/ServiceBadges/ServiceBadges';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { categoryPicture } from '../../../theme/pictures';
import * as styles from './Identity.css';

/** The photo, the title that is passed in, and the price. */
export function Identity({ listing, children }: { listing: MyListing; children: ReactNode }) {
  return (
    <div className={styles.identity}>
      <img
        className={styles.photo}
        alt=""
        loading="lazy"
        sizes="64px"
        srcSet={listing.cover?.srcset || undefined}
        src={listing.cover?.url ?? categoryPicture(listing.category_id)}
      />
      <Stack gap={1}>
        {children}
        <Inline gap={2}>
          <Price of={listing} size="small" />
          <ServiceBadges services={listing.services} />
        </Inline>
      </Stack>
    </div>
  );
}
