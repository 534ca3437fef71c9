import { type Display, formatPrice, formatTimeAgo, type ListingSummary } from '@chophien/domain';
import { MapPin } from 'lucide-react';
import { Avatar } from '../../primitives/Avatar/Avatar';
import { Icon } from '../../primitives/Icon/Icon';
import { Anchor, useNow } from '../../primitives/UiProvider/UiProvider';
import { FavoriteButton, type Favorites } from '../FavoriteButton/FavoriteButton';
import { Price } from '../Price/Price';
import { CardPhoto } from './CardPhoto';
import * as styles from './ListingCard.css';

export interface ListingCardProps {
  /** The listing to show. */
  listing: ListingSummary;
  /** The photo beside the text, or above it. */
  display?: Display;
  /** Adds the heart. */
  favorites?: Favorites;
  /** Loads the photo at once, for a card that is on the first screen. */
  priority?: boolean;
}

export function ListingCard({ listing, display = 'row', favorites, priority }: ListingCardProps) {
  const { id, title, highlights, price_per_m2, contact_name, published_at } = listing;
  const now = useNow();

  return (
    <article className={styles.card[display]} data-listing-id={id}>
      <CardPhoto listing={listing} display={display} priority={priority} />
      <div className={styles.body}>
        <p className={styles.title}>
          <Anchor href={listing.url} className={styles.link}>
            {title}
          </Anchor>
        </p>
        <div className={styles.facts}>
          <p className={styles.price}>
            <Price of={listing} size={display === 'row' ? 'medium' : 'small'} />
          </p>
          {highlights.length > 0 && <p className={styles.highlights}>{highlights.join(' · ')}</p>}
          {display === 'row' && price_per_m2 && (
            <p className={styles.perM2}>{`${formatPrice(price_per_m2)}/m²`}</p>
          )}
        </div>
        <p className={styles.place}>
          <span className={styles.extra}>
            <Icon of={MapPin} size="small" />
          </span>
          <span className={styles.line}>{listing.location}</span>
        </p>
        <p className={styles.footer}>
          {contact_name && (
            <span className={styles.extra}>
              <Avatar name={contact_name} size="tiny" />
              <span className={styles.line}>{contact_name}</span>
              <span aria-hidden>·</span>
            </span>
          )}
          <time dateTime={published_at} className={styles.line}>
            {formatTimeAgo(published_at, now)}
          </time>
        </p>
      </div>
      {favorites && (
        <div className={styles.heart}>
          <FavoriteButton
            title={title}
            saved={favorites.ids.has(id)}
            onToggle={() => favorites.onToggle(id)}
          />
        </div>
      )}
    </article>
  );
}
