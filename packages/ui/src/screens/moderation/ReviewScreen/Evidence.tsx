import {
  BANNED_GROUP_NAMES,
  type ComparedListing,
  formatDate,
  formatExactPrice,
  LISTING_STATUS_TEXT,
  type ListingReview,
  type Photo,
  PRICE_UNIT_SUFFIX,
  reviewUrl,
  type ScreeningFlag,
} from '@chophien/domain';
import { Columns } from '../../../primitives/Columns/Columns';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { picture, quote } from '../parts/parts.css';

/** The title and the description show their words highlighted. */
const FOUND_IN = {
  title: '',
  body: '',
  contact_name: ' · trong tên liên hệ',
  street: ' · trong tên đường',
};

const GONE = (
  <Text size="compact" tone="muted">
    Tin kia không còn trên Chợ Phiên.
  </Text>
);

function Source({ other, review }: { other: ComparedListing; review: ListingReview }) {
  const seller = other.seller_id === review.seller.id ? 'Cùng người đăng' : other.seller_name;
  return (
    <Stack gap={0}>
      <Text size="compact">
        <Link href={reviewUrl(other.id)}>{other.title}</Link>
      </Text>
      <Text size="small" tone="muted">
        {`${seller} · ${formatDate(other.published_at)} · ${LISTING_STATUS_TEXT[other.status]}`}
      </Text>
    </Stack>
  );
}

function Captioned({ photo, caption }: { photo: Photo | undefined; caption: string }) {
  return (
    <Stack gap={1}>
      {photo && (
        <img
          className={picture}
          src={photo.url}
          alt={caption}
          width={photo.width}
          height={photo.height}
        />
      )}
      <Text size="small" tone="muted">
        {photo ? caption : 'Ảnh này đã được gỡ'}
      </Text>
    </Stack>
  );
}

/** What one flag rests on. */
export function Evidence({ flag, review }: { flag: ScreeningFlag; review: ListingReview }) {
  const { listing, compared } = review;
  const other = compared.find(({ id }) => 'listing_id' in flag && id === flag.listing_id);

  switch (flag.kind) {
    case 'banned_word':
      return (
        <Text size="compact">{`“${flag.term}” · ${BANNED_GROUP_NAMES[flag.group]}${FOUND_IN[flag.field]}`}</Text>
      );

    case 'absurd_price': {
      const limit =
        formatExactPrice(flag.limit, listing.currency) + PRICE_UNIT_SUFFIX[listing.price_unit];
      return (
        <Text size="compact">
          {`Giá ${flag.side === 'low' ? 'thấp hơn mức sàn' : 'cao hơn mức trần'} ${limit} của danh mục này.`}
        </Text>
      );
    }

    case 'duplicate_text':
      if (!other) return GONE;
      return (
        <Stack gap={2}>
          <Text size="compact">{`Giống ${Math.round(flag.similarity * 100)}% với tin:`}</Text>
          <Source other={other} review={review} />
          <div className={quote}>
            <Text size="small" keepBreaks>
              {other.body}
            </Text>
          </div>
        </Stack>
      );

    case 'reused_photo':
      if (!other) return GONE;
      return (
        <Stack gap={2}>
          <Columns layout="pair" gap={2}>
            <Captioned
              photo={listing.images.find(({ id }) => id === flag.photo_id)}
              caption="Ảnh trong tin này"
            />
            <Captioned
              photo={other.images.find(({ id }) => id === flag.other_photo_id)}
              caption="Ảnh có trước"
            />
          </Columns>
          <Source other={other} review={review} />
        </Stack>
      );
  }
}
