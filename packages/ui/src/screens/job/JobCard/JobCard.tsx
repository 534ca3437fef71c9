import { formatTimeAgo, type JobSummary } from '@chophien/domain';
import { BriefcaseBusiness, MapPin } from 'lucide-react';
import { FavoriteButton, type Favorites } from '../../../components/FavoriteButton/FavoriteButton';
import * as listingCard from '../../../components/ListingCard/ListingCard.css';
import { Price } from '../../../components/Price/Price';
import { ServiceBadges } from '../../../components/ServiceBadges/ServiceBadges';
import { Badge } from '../../../primitives/Badge/Badge';
import { Icon } from '../../../primitives/Icon/Icon';
import { Inline } from '../../../primitives/Inline/Inline';
import { Anchor, useNow } from '../../../primitives/UiProvider/UiProvider';
import * as styles from './JobCard.css';

export interface JobCardProps {
  /** The job. Without an employer, its photo and contact name stand in. */
  listing: JobSummary;
  /** A whole row, or a smaller tile without the terms. */
  display?: 'row' | 'tile';
  /** Adds the heart. */
  favorites?: Favorites;
}

function Logo({ listing: { employer, cover } }: JobCardProps) {
  const picture = employer?.logo_url
    ? { src: employer.logo_url }
    : cover && { src: cover.url, srcSet: cover.srcset || undefined, sizes: '88px' };
  if (picture) return <img className={styles.logo} {...picture} alt="" loading="lazy" />;
  return (
    <span className={styles.logo}>
      <Icon of={BriefcaseBusiness} size="large" />
    </span>
  );
}

/** "1 - 2 năm" alone would read as the length of a contract. */
function termsOf({ highlights, experience }: JobSummary): string[] {
  if (!experience) return highlights;
  const isLength = /\d/.test(experience);
  return [...highlights, isLength ? `Kinh nghiệm ${experience.toLowerCase()}` : experience];
}

export function JobCard({ listing, display = 'row', favorites }: JobCardProps) {
  const { id, title, employer, contact_name, published_at } = listing;
  const now = useNow();
  const terms = display === 'row' ? termsOf(listing) : [];

  return (
    <article className={styles.card[display]} data-listing-id={id}>
      <Logo listing={listing} />
      <div className={styles.body}>
        <p className={listingCard.title}>
          <Anchor href={listing.url} className={listingCard.link}>
            {title}
          </Anchor>
        </p>
        <p className={styles.line}>{employer?.name ?? contact_name ?? 'Nhà tuyển dụng ẩn danh'}</p>
        <Inline gap={2}>
          <Price of={listing} size={display === 'row' ? 'medium' : 'small'} />
          {listing.state === 'expired' && <Badge tone="caution">Đã hết hạn</Badge>}
          {listing.state !== 'expired' && display === 'row' && (
            <ServiceBadges services={listing.services} promotedOnly />
          )}
        </Inline>
        {terms.length > 0 && (
          <p className={styles.facts}>
            {terms.map((term) => (
              <Badge key={term} tone="neutral">
                {term}
              </Badge>
            ))}
          </p>
        )}
        <p className={styles.footer}>
          <Icon of={MapPin} size="small" />
          <span className={styles.line}>{listing.location}</span>
          {display === 'row' && (
            <time dateTime={published_at} className={styles.time}>
              {`· ${formatTimeAgo(published_at, now)}`}
            </time>
          )}
        </p>
      </div>
      {favorites && (
        <div className={listingCard.heart}>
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
