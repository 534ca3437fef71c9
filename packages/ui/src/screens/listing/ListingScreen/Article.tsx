import type { Employer, ListingDetail, PriceInsight, SearchDirectory } from '@chophien/domain';
import type { ReactNode } from 'react';
import { Gallery } from '../../../components/Gallery/Gallery';
import { PhotoPlaceholder } from '../../../components/PhotoPlaceholder/PhotoPlaceholder';
import { Details } from './Details';
import * as styles from './ListingScreen.css';
import { Overview } from './Overview';
import { SellerCard } from './SellerCard';

interface ArticleProps {
  listing: ListingDetail;
  employer?: Employer | null;
  insight?: PriceInsight | null;
  videoPlayerUrl?: string;
  directory: SearchDirectory;
  /** The ways to reach the seller. */
  contact: ReactNode;
  /** This is a copy, whose lack of a phone says nothing about the listing. */
  phoneLeftOut?: boolean;
  onReport?: () => void;
}

/** The listing itself, as its page and the wizard's preview show it. */
export function Article(props: ArticleProps) {
  const { images, title, category_id } = props.listing;
  const hasPhotos = images.length > 0;

  return (
    <article className={styles.layout[hasPhotos ? 'photos' : 'text']}>
      {hasPhotos ? (
        <div className={styles.gallery}>
          <Gallery photos={images} title={title} />
        </div>
      ) : (
        <div className={styles.noPhoto}>
          <PhotoPlaceholder categoryId={category_id} />
        </div>
      )}
      <div className={styles.side}>
        <Overview {...props} />
        <SellerCard {...props} />
      </div>
      <Details {...props} />
    </article>
  );
}
