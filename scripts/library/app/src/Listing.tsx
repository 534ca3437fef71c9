import { getListing, useCall } from '@chophien/api';
import { Alert, ListingCard, Spinner } from '@chophien/ui';

export function Listing({ id }: { id: number }) {
  const listing = useCall(getListing, { id });

  if (listing.status === 'loading') return <Spinner />;
  if (listing.status === 'error') return <Alert tone="critical">{listing.failure.message}</Alert>;
  return <ListingCard listing={listing.data} />;
}
