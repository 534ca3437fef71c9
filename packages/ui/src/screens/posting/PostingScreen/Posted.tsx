import {
  CATEGORY,
  myListingBuyUrl,
  myListingsUrl,
  myListingUrl,
  type PostedListing,
} from '@chophien/domain';
import { Rocket } from 'lucide-react';
import { ActionBar } from '../../../components/ActionBar/ActionBar';
import { ListingCard } from '../../../components/ListingCard/ListingCard';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Inline } from '../../../primitives/Inline/Inline';
import { Text } from '../../../primitives/Text/Text';
import { outcomeOf } from './outcome';
import { StepCard } from './StepCard';

interface PostedProps {
  listing: PostedListing;
  isEdit: boolean;
  member?: { id: number; name: string };
  onRestart: () => void;
}

export function Posted({ listing, isEdit, member, onRestart }: PostedProps) {
  const { id, state } = listing;
  const { tone, message } = outcomeOf(listing, isEdit, member?.name);
  const isLive = state === 'active';
  const isJob = listing.category_id === CATEGORY.job;
  const buyUrl = myListingBuyUrl(listing);
  // Only a live listing has a public page to lead to.
  const url = isLive ? listing.url : myListingUrl(id);

  return (
    <>
      <Alert tone={tone}>{message}</Alert>
      <ListingCard listing={{ ...listing, url }} priority />
      {isLive && listing.services === 0 && (
        <StepCard level={2} title={isJob ? 'Muốn tuyển nhanh hơn?' : 'Muốn nhiều người xem hơn?'}>
          <Text tone="muted">
            Tin được nâng cấp đứng trước tin thường trong kết quả. Bạn xem giá rồi mới quyết định.
          </Text>
          <Inline gap={2}>
            <ButtonLink variant="soft" icon={Rocket} href={buyUrl}>
              Nâng cấp tin
            </ButtonLink>
          </Inline>
        </StepCard>
      )}
      <ActionBar>
        {isEdit ? (
          <ButtonLink variant="outline" href={myListingsUrl({ user_id: member?.id })}>
            Quản lý tin
          </ButtonLink>
        ) : (
          <Button variant="outline" onPress={onRestart}>
            Đăng tin khác
          </Button>
        )}
        {listing.unpaid && state === 'hidden' ? (
          <ButtonLink href={buyUrl}>Thanh toán</ButtonLink>
        ) : (
          <ButtonLink href={url}>{isLive ? 'Xem tin' : 'Xem tình trạng'}</ButtonLink>
        )}
      </ActionBar>
    </>
  );
}
