import { LISTING_TERM_DAYS, type ListingSummary } from '@chophien/domain';
import { ActionBar } from '../../../components/ActionBar/ActionBar';
import { ListingCard } from '../../../components/ListingCard/ListingCard';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';

export function Posted({ listing, onRestart }: { listing: ListingSummary; onRestart: () => void }) {
  return (
    <>
      {listing.state === 'active' ? (
        <Alert tone="positive">
          Tin của bạn đã lên trang và sẽ hiển thị trong {LISTING_TERM_DAYS} ngày.
        </Alert>
      ) : (
        <Alert tone="caution">Tin của bạn đang chờ duyệt và sẽ hiển thị ngay khi được duyệt.</Alert>
      )}
      <ListingCard listing={listing} priority />
      <ActionBar>
        <Button variant="outline" onPress={onRestart}>
          Đăng tin khác
        </Button>
        <ButtonLink href={listing.url}>Xem tin</ButtonLink>
      </ActionBar>
    </>
  );
}
