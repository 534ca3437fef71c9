import { MESSAGES } from '@chophien/domain';
import { Check, MessageCircle } from 'lucide-react';
import { ActionBar } from '../../../components/ActionBar/ActionBar';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { Text } from '../../../primitives/Text/Text';
import type { ContactActionsProps } from './ContactActions';
import { mainAction } from './ListingScreen.css';
import { PhoneAction } from './PhoneAction';

interface ApplyActionsProps extends ContactActionsProps {
  applied?: boolean;
  onApply: () => void;
}

/** Applying leads, so a job's phone stays in the card and out of the pinned bar. */
export function ApplyActions(props: ApplyActionsProps) {
  const { listing, phone, applied, onRevealPhone, onMessage, onApply } = props;
  const expired = listing.state === 'expired';
  const reason = expired && (
    <Text size="small" tone="muted">
      {MESSAGES.expiredListing}
    </Text>
  );

  return (
    <>
      {!expired && listing.phone && (
        <PhoneAction
          masked={listing.phone}
          phone={phone}
          variant="outline"
          onReveal={onRevealPhone}
        />
      )}
      {phone?.status === 'error' && <Alert tone="critical">{phone.failure.message}</Alert>}
      <ActionBar notice={reason}>
        {!expired && onMessage && (
          <Button variant="soft" icon={MessageCircle} onPress={onMessage}>
            Nhắn tin
          </Button>
        )}
        <div className={mainAction}>
          <Button
            fullWidth
            variant={applied ? 'outline' : 'filled'}
            icon={applied ? Check : undefined}
            disabled={expired && !applied}
            onPress={onApply}
          >
            {applied ? 'Đã ứng tuyển' : 'Ứng tuyển'}
          </Button>
        </div>
      </ActionBar>
    </>
  );
}
