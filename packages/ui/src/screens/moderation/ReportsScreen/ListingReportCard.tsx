import { formatNumber, formatTimeAgo, type ReportedListing, reviewUrl } from '@chophien/domain';
import { Price } from '../../../components/Price/Price';
import { Button } from '../../../primitives/Button/Button';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Card } from '../../../primitives/Card/Card';
import { type Attempt, useAttempt } from '../../../primitives/FormDialog/useAttempt';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { useNow } from '../../../primitives/UiProvider/UiProvider';
import { prose, thumbnail } from '../parts/parts.css';
import { ReportSummary } from '../parts/ReportSummary';
import { Outcome } from './Outcome';

interface ListingReportCardProps {
  item: ReportedListing;
  onDismiss: (item: ReportedListing) => Attempt;
}

export function ListingReportCard({ item, onDismiss }: ListingReportCardProps) {
  const { listing, reports, outcome } = item;
  const lastTime = formatTimeAgo(reports.last_reported_at, useNow()).toLowerCase();
  const { busy, attempt } = useAttempt();

  return (
    <Card as="li">
      <Stack gap={3}>
        <Inline gap={3} align="start" wrap={false}>
          {listing.cover && (
            <img className={thumbnail} src={listing.cover.url} alt="" loading="lazy" />
          )}
          <div className={prose}>
            <Heading level={2} size={3}>
              {listing.title}
            </Heading>
            <Price of={listing} size="small" />
            <Text size="small" tone="muted">
              {`${listing.location} · ${formatNumber(reports.count)} báo cáo, lần cuối ${lastTime}`}
            </Text>
          </div>
        </Inline>
        <ReportSummary reports={reports} />
        <Inline gap={2}>
          <ButtonLink href={reviewUrl(listing.id)} variant="soft">
            {outcome ? 'Xem tin' : 'Xem xét để gỡ'}
          </ButtonLink>
          {outcome ? (
            <Outcome outcome={outcome} />
          ) : (
            <Button variant="outline" busy={busy} onPress={() => attempt(() => onDismiss(item))}>
              Bỏ qua
            </Button>
          )}
        </Inline>
      </Stack>
    </Card>
  );
}
