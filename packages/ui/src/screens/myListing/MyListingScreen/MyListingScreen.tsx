import {
  dataOf,
  FAILURE_CODE,
  type LeadState,
  type ListingDay,
  type ListingEvent,
  type ListingLead,
  type MyListing,
  myListingsUrl,
  type OwnerAction,
  PATH,
  type Remote,
} from '@chophien/domain';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { BackLink } from '../../../components/BackLink/BackLink';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Container } from '../../../primitives/Container/Container';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { History } from './History';
import { Leads } from './Leads';
import type { PagedList } from './PagedCard';
import { Performance } from './Performance';
import { Summary, SummarySkeleton } from './Summary';

export interface MyListingScreenProps {
  /** The listing as its seller sees it. */
  listing: Remote<MyListing>;
  /** Whether an action is under way. */
  busy: boolean;
  /** Called with the action that the seller chose. */
  onAct: (action: OwnerAction) => void;
  /** Its figures for each day of the range, oldest first. */
  days: Remote<readonly ListingDay[]>;
  /** How many days the charts cover. */
  range: number;
  /** Called with another number of days. */
  onRangeChange: (days: number) => void;
  /** A page of the people who made contact. */
  leads: PagedList<ListingLead>;
  /** Called when the seller sets how far they have got with one. */
  onLeadStateChange: (userId: number, state: LeadState) => void;
  /** A page of what happened to it. */
  history: PagedList<ListingEvent>;
  /** Its paid services and push-ups. */
  promotion?: ReactNode;
}

const NOT_THEIRS: readonly string[] = [FAILURE_CODE.notFound, FAILURE_CODE.forbidden];

function Body(props: MyListingScreenProps) {
  const { listing } = props;
  if (listing.status === 'error' && !NOT_THEIRS.includes(listing.failure.code)) {
    return <ErrorState failure={listing.failure} onRetry={listing.retry} />;
  }

  const data = dataOf(listing);
  if (listing.status === 'error' || data?.status === 'purged') {
    return (
      <EmptyState
        icon={SearchX}
        title="Không tìm thấy tin này"
        action={<ButtonLink href={PATH.myListings}>Xem tin của tôi</ButtonLink>}
      >
        Tin đã bị xóa hẳn, hoặc thuộc một tài khoản khác.
      </EmptyState>
    );
  }

  return (
    <>
      {data ? (
        <Summary listing={data} busy={props.busy} onAct={props.onAct} />
      ) : (
        <SummarySkeleton />
      )}
      <Performance days={props.days} range={props.range} onRangeChange={props.onRangeChange} />
      <Leads leads={props.leads} onStateChange={props.onLeadStateChange} />
      {data && props.promotion}
      <History history={props.history} />
    </>
  );
}

export function MyListingScreen(props: MyListingScreenProps) {
  const { state, member } = dataOf(props.listing) ?? {};

  return (
    <Container padded>
      <Stack gap={4}>
        <Inline gap={1} wrap={false}>
          <BackLink href={myListingsUrl({ user_id: member?.id, state })} desktopOnly />
          <Heading level={1}>{member ? `Quản lý tin của ${member.name}` : 'Quản lý tin'}</Heading>
        </Inline>
        <Body {...props} />
      </Stack>
    </Container>
  );
}
