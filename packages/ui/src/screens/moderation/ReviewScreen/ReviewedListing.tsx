import { formatTimeAgo, type ListingReview, SCREENING_FLAG_NAMES } from '@chophien/domain';
import { Facts } from '../../../components/Facts/Facts';
import { Gallery } from '../../../components/Gallery/Gallery';
import { Price } from '../../../components/Price/Price';
import { Badge } from '../../../primitives/Badge/Badge';
import { Card } from '../../../primitives/Card/Card';
import { Columns } from '../../../primitives/Columns/Columns';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { useNow } from '../../../primitives/UiProvider/UiProvider';
import { Highlighted } from '../parts/Highlighted';
import { prose } from '../parts/parts.css';

export function ReviewedListing({ review }: { review: ListingReview }) {
  const now = useNow();
  const { listing, flags } = review;
  const { images, video_url, contact_name } = listing;
  const spansIn = (field: 'title' | 'body') =>
    flags.flatMap((flag) => (flag.kind === 'banned_word' && flag.field === field ? flag : []));

  // The evidence is below the listing on a phone, and may be long, so its kinds come first.
  const kinds = [...new Set(flags.map(({ kind }) => kind))];

  const facts = [
    ...listing.specs.map(({ label, value }) => ({ label, value })),
    {
      label: 'Tên liên hệ',
      value: listing.is_anonymous ? `${contact_name} (đăng ẩn danh)` : contact_name,
    },
    ...(video_url
      ? [
          {
            label: 'Video',
            value: (
              <Link href={video_url} newTab>
                Xem video
              </Link>
            ),
          },
        ]
      : []),
  ];

  return (
    <Card as="section">
      <div className={prose}>
        <Stack gap={3}>
          {kinds.length > 0 && (
            <Inline gap={1}>
              {kinds.map((kind) => (
                <Badge key={kind} tone="caution">
                  {SCREENING_FLAG_NAMES[kind]}
                </Badge>
              ))}
            </Inline>
          )}
          <Stack gap={1}>
            <Text size="small" tone="muted">
              {`${review.category} · Mã tin ${listing.id} · ${formatTimeAgo(listing.published_at, now)}`}
            </Text>
            <Heading level={2}>
              <Highlighted text={listing.title} spans={spansIn('title')} />
            </Heading>
            <Price of={listing} exact />
            <Text size="compact" tone="muted">
              {listing.address}
            </Text>
          </Stack>
          <Text keepBreaks>
            <Highlighted text={listing.body} spans={spansIn('body')} />
          </Text>
          <Columns layout="halves" gap={4}>
            {images.length > 0 ? (
              <Gallery key={review.version} photos={images} title={listing.title} />
            ) : (
              <Text size="compact" tone="muted">
                Tin này không có ảnh.
              </Text>
            )}
            <Facts items={facts} />
          </Columns>
        </Stack>
      </div>
    </Card>
  );
}
