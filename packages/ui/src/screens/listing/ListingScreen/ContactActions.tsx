import type { ListingDetail, Remote } from '@chophien/domain';
import { MessageCircle } from 'lucide-react';
import { ActionBar } from '../../../components/ActionBar/ActionBar';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import * as styles from './ListingScreen.css';
import { PhoneAction } from './PhoneAction';

export interface ContactActionsProps {
  listing: ListingDetail;
  phone?: Remote<string>;
  onRevealPhone: () => void;
  onMessage?: () => void;
}

export function ContactActions({ listing, phone, onRevealPhone, onMessage }: ContactActionsProps) {
  const masked = listing.phone;
  const canMessage = listing.can_message && onMessage !== undefined;
  if (!masked && !canMessage) return null;

  return (
    <ActionBar
      notice={phone?.status === 'error' && <Alert tone="critical">{phone.failure.message}</Alert>}
    >
      {canMessage && (
        <Button
          variant={masked ? 'soft' : 'filled'}
          icon={MessageCircle}
          fullWidth={!masked}
          onPress={onMessage}
        >
          <span className={masked ? styles.secondLabel : undefined}>Nhắn tin</span>
        </Button>
      )}
      {masked && <PhoneAction masked={masked} phone={phone} onReveal={onRevealPhone} />}
    </ActionBar>
  );
}
