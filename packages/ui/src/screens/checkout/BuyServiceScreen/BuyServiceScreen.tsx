import {
  dataOf,
  type ListingServices,
  myListingUrl,
  PATH,
  type Remote,
  type ServiceQuestion,
} from '@chophien/domain';
import { CircleOff } from 'lucide-react';
import { BackLink } from '../../../components/BackLink/BackLink';
import { ListingCard } from '../../../components/ListingCard/ListingCard';
import { ListingCardSkeleton } from '../../../components/ListingCard/ListingCardSkeleton';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Card } from '../../../primitives/Card/Card';
import { Container } from '../../../primitives/Container/Container';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Inline } from '../../../primitives/Inline/Inline';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { StepHeading } from '../../../primitives/StepHeading/StepHeading';
import { CheckoutPanel, type CheckoutView } from '../CheckoutPanel/CheckoutPanel';
import * as styles from './BuyServiceScreen.css';
import { Questions } from './Questions';
import { ServiceChoices, type ServiceChoicesProps } from './ServiceChoices';

export interface BuyServiceScreenProps {
  /** The listing, and the services that it can take. */
  offer: Remote<ListingServices>;
  /** The choice and its payment. Absent until the offer has loaded. */
  order?: ServiceChoicesProps & { checkout: CheckoutView };
  /** Questions on services, with their answers. */
  questions: readonly ServiceQuestion[];
}

/** Once the buyer is past choosing, the payment has the page to itself. */
function isPastChoosing({ isOrdered, step }: CheckoutView): boolean {
  return isOrdered || step === 'waiting' || step === 'unsure';
}

function Body({ offer, order, questions }: BuyServiceScreenProps) {
  if (offer.status === 'error') {
    return (
      <ErrorState
        title="Không tải được dịch vụ"
        failure={offer.failure}
        onRetry={offer.retry}
        action={
          <ButtonLink href={PATH.myListings} variant="outline">
            Tin đăng của tôi
          </ButtonLink>
        }
      />
    );
  }
  if (offer.status === 'loading' || !order) {
    return (
      <div className={styles.layout}>
        <Stack gap={4}>
          <Skeleton width="half" />
          <ListingCardSkeleton />
          <Skeleton shape="control" />
          <Skeleton shape="control" />
        </Stack>
        <Card>
          <Skeleton shape="control" />
        </Card>
      </div>
    );
  }

  const { listing, unavailable_reason } = offer.data;
  const manage = { label: 'Quản lý tin này', url: myListingUrl(listing.id) };
  const payment = (
    <Card as="section">
      <CheckoutPanel checkout={order.checkout} next={manage} pinned />
    </Card>
  );

  if (isPastChoosing(order.checkout)) {
    return (
      <>
        {payment}
        <ListingCard listing={listing} />
      </>
    );
  }
  if (unavailable_reason) {
    return (
      <EmptyState
        icon={CircleOff}
        title="Chưa mua được dịch vụ cho tin này"
        action={<ButtonLink href={manage.url}>{manage.label}</ButtonLink>}
      >
        {unavailable_reason}
      </EmptyState>
    );
  }
  return (
    <div className={styles.layout}>
      <ServiceChoices {...order} offer={offer.data} />
      <div className={styles.order}>{payment}</div>
      <Questions questions={questions} />
    </div>
  );
}

export function BuyServiceScreen(props: BuyServiceScreenProps) {
  const listing = dataOf(props.offer)?.listing;
  const isPaying = props.order !== undefined && isPastChoosing(props.order.checkout);

  return (
    <Container padded width={isPaying ? 'reading' : 'page'}>
      <Stack gap={4}>
        <Inline gap={1} wrap={false}>
          <BackLink href={listing ? myListingUrl(listing.id) : PATH.myListings} desktopOnly />
          <StepHeading level={1} step={isPaying ? 'paying' : 'choosing'}>
            Mua dịch vụ cho tin
          </StepHeading>
        </Inline>
        <Body {...props} />
      </Stack>
    </Container>
  );
}
