import { CLOSED_CONVERSATION_TEXT, formatPhone, type GuestContact } from '@chophien/domain';
import { Mail, Phone } from 'lucide-react';
import { Badge } from '../../../primitives/Badge/Badge';
import { Button } from '../../../primitives/Button/Button';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Inline } from '../../../primitives/Inline/Inline';
import { Text } from '../../../primitives/Text/Text';

interface ClosedNoticeProps {
  closed: keyof typeof CLOSED_CONVERSATION_TEXT;
  guest: GuestContact | null;
  onUnblock: () => void;
}

function GuestActions({ phone, email }: GuestContact) {
  return (
    <>
      <Inline gap={2} wrap>
        <Text weight="strong" lines={2}>
          {phone ? formatPhone(phone) : email}
        </Text>
        <Badge tone="caution">Chưa xác minh</Badge>
      </Inline>
      {phone && (
        <ButtonLink href={`tel:${phone}`} icon={Phone} fullWidth>
          Gọi cho khách
        </ButtonLink>
      )}
      {email && (
        <ButtonLink href={`mailto:${email}`} icon={Mail} fullWidth>
          Gửi e-mail cho khách
        </ButtonLink>
      )}
    </>
  );
}

/** Stands in place of the composer. */
export function ClosedNotice({ closed, guest, onUnblock }: ClosedNoticeProps) {
  return (
    <>
      <Text size="compact" tone="muted">
        {CLOSED_CONVERSATION_TEXT[closed]}
      </Text>
      {guest && <GuestActions {...guest} />}
      {closed === 'blocking' && (
        <Button variant="outline" fullWidth onPress={onUnblock}>
          Bỏ chặn
        </Button>
      )}
    </>
  );
}
