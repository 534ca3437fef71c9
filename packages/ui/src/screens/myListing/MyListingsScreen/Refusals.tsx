import { formatNumber, type ListingOutcome, myListingUrl } from '@chophien/domain';
import { Alert } from '../../../primitives/Alert/Alert';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';

export function Refusals({ outcomes }: { outcomes: readonly ListingOutcome[] }) {
  if (outcomes.length === 0) return null;

  return (
    <Alert tone="caution">
      <Stack gap={2}>
        <strong>{`${formatNumber(outcomes.length)} tin chưa thay đổi`}</strong>
        <Stack gap={2} as="ul">
          {outcomes.map(({ listing, failure }) => (
            <li key={listing.id}>
              <Link href={myListingUrl(listing.id)}>{listing.title}</Link>: {failure?.message}
            </li>
          ))}
        </Stack>
      </Stack>
    </Alert>
  );
}
