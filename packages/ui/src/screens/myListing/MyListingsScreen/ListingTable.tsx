import {
  dataOf,
  formatNumber,
  listingAllows,
  type MyListing,
  myListingUrl,
  OWNER_ACTION_TEXT,
  OWNER_ACTIONS,
  type OwnerAction,
  type Remote,
} from '@chophien/domain';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { DataTable, type TableColumn } from '../../../primitives/DataTable/DataTable';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { Anchor, useNow } from '../../../primitives/UiProvider/UiProvider';
import { nextStepOf, offersFor } from '../parts/actions';
import { Identity } from '../parts/Identity';
import { link } from '../parts/Identity.css';
import { OfferButton } from '../parts/OfferButton';
import { deadlineOf, StatusBadge } from '../parts/status';
import * as styles from './ListingTable.css';

interface ListingTableProps {
  rows: Remote<readonly MyListing[]>;
  empty: ReactNode;
  busyIds: readonly number[];
  onAct: (action: OwnerAction, listings: MyListing[]) => void;
  onPush: (listing: MyListing) => void;
}

function TitleCell({ listing }: { listing: MyListing }) {
  return (
    <Stack gap={2}>
      <Identity listing={listing}>
        <Text size="compact" weight="strong" lines={2}>
          <Anchor href={myListingUrl(listing.id)} className={link}>
            {listing.title}
          </Anchor>
        </Text>
      </Identity>
      {listing.status === 'rejected' && listing.review_note && (
        <Text size="small" tone="critical" weight="regular" lines={3}>
          {listing.review_note}
        </Text>
      )}
    </Stack>
  );
}

const COLUMNS: TableColumn<MyListing>[] = [
  { id: 'listing', header: 'Tin đăng', cell: (listing) => <TitleCell listing={listing} /> },
  {
    id: 'status',
    header: 'Tình trạng',
    cell: (listing) => (
      <div className={styles.status}>
        <StatusBadge listing={listing} />
        {deadlineOf(listing)}
      </div>
    ),
  },
  {
    id: 'figures',
    header: 'Hiệu quả',
    cell: ({ figures }) => (
      <div className={styles.figures}>
        <span>{`${formatNumber(figures.views)} lượt xem`}</span>
        <span>{`${formatNumber(figures.contacts)} liên hệ`}</span>
      </div>
    ),
  },
];

export function ListingTable({ rows, empty, busyIds, onAct, onPush }: ListingTableProps) {
  const now = useNow();
  const [ticked, setTicked] = useState<ReadonlySet<number>>(new Set());
  // A listing that has left the tab is no longer chosen.
  const chosen = (dataOf(rows) ?? []).filter(({ id }) => ticked.has(id));

  const offersOf = (listing: MyListing) =>
    offersFor(listing, {
      onAct: (action) => onAct(action, [listing]),
      onPush: () => onPush(listing),
    });

  function nextStep(listing: MyListing) {
    const offer = nextStepOf(listing, offersOf(listing), now);
    return (
      <div className={styles.step}>
        {offer && <OfferButton offer={offer} variant="soft" busy={busyIds.includes(listing.id)} />}
      </div>
    );
  }

  const bulkButtons = OWNER_ACTIONS.filter((action) =>
    chosen.some(({ status }) => listingAllows(status, action)),
  ).map((action) => (
    <Button
      key={action}
      variant="outline"
      disabled={busyIds.length > 0}
      onPress={() => {
        onAct(action, chosen);
        setTicked(new Set());
      }}
    >
      {OWNER_ACTION_TEXT[action]}
    </Button>
  ));

  return (
    <DataTable
      label="Tin đăng của tôi"
      columns={[...COLUMNS, { id: 'next', header: 'Gợi ý', cell: nextStep }]}
      rows={rows}
      rowKey={({ id }) => id}
      rowName={({ title }) => title}
      empty={empty}
      rowActions={offersOf}
      selection={{
        keys: new Set(chosen.map(({ id }) => id)),
        onChange: setTicked,
        actions: bulkButtons,
      }}
    />
  );
}
