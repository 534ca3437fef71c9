import { formatDate, type MyListing, type OwnerAction } from '@chophien/domain';
import { Ellipsis } from 'lucide-react';
import { Card } from '../../../primitives/Card/Card';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Menu } from '../../../primitives/Menu/Menu';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { useNow } from '../../../primitives/UiProvider/UiProvider';
import { nextStepOf, offersFor } from '../parts/actions';
import { Identity } from '../parts/Identity';
import { OfferButton } from '../parts/OfferButton';
import { deadlineOf, StatusBadge } from '../parts/status';
import { StatusNotice } from './StatusNotice';

interface SummaryProps {
  listing: MyListing;
  busy: boolean;
  onAct: (action: OwnerAction) => void;
}

export function Summary({ listing, busy, onAct }: SummaryProps) {
  const offers = offersFor(listing, { onAct });
  const next = nextStepOf(listing, offers, useNow());
  const edit = offers.find((offer) => offer.id === 'edit' && offer !== next);
  const others = offers.filter((offer) => offer !== next && offer !== edit);
  const deadline = deadlineOf(listing);

  return (
    <Card as="section">
      <Stack gap={3}>
        <Identity listing={listing}>
          <Heading level={2} size={3}>
            {listing.title}
          </Heading>
        </Identity>
        <Inline gap={2}>
          <StatusBadge listing={listing} />
          <Text size="small" tone="muted">
            {[deadline, `Đăng ${formatDate(listing.published_at)}`, `Mã tin ${listing.id}`]
              .filter(Boolean)
              .join(' · ')}
          </Text>
        </Inline>
        <StatusNotice listing={listing} />
        <Inline gap={2}>
          {next && <OfferButton offer={next} variant="filled" busy={busy} />}
          {edit && <OfferButton offer={edit} variant="outline" />}
          {others.length > 0 && (
            <Menu label="Thao tác khác" items={others} icon={Ellipsis} iconOnly />
          )}
        </Inline>
      </Stack>
    </Card>
  );
}

export function SummarySkeleton() {
  return (
    <Card>
      <Stack gap={3}>
        <Skeleton width="long" />
        <Skeleton width="short" />
        <Skeleton width="half" />
        <Skeleton shape="control" width="half" />
      </Stack>
    </Card>
  );
}
