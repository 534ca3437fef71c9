import {
  type Candidate,
  formatExactPrice,
  formatPhone,
  receivedApplicationsUrl,
} from '@chophien/domain';
import { LockOpen, Phone } from 'lucide-react';
import { ActionBar } from '../../../components/ActionBar/ActionBar';
import { Section } from '../../../components/Section/Section';
import { Button } from '../../../primitives/Button/Button';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Card } from '../../../primitives/Card/Card';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';

interface ContactProps {
  candidate: Candidate;
  price?: number;
  onBuy: () => void;
}

function offerOf({ candidate: { profile, application_id }, price, onBuy }: ContactProps) {
  if (profile.phone) {
    return {
      text: 'Bạn và đồng nghiệp xem được liên hệ này chừng nào ứng viên còn cho hiện hồ sơ.',
      action: (
        <ButtonLink href={`tel:${profile.phone}`} icon={Phone} fullWidth>
          {`Gọi ${formatPhone(profile.phone)}`}
        </ButtonLink>
      ),
    };
  }
  if (application_id) {
    return {
      text: 'Ứng viên này đã nộp hồ sơ cho bạn, nên bạn không cần trả phí.',
      action: (
        <ButtonLink href={receivedApplicationsUrl({ id: application_id })} fullWidth>
          Xem hồ sơ ứng tuyển
        </ButtonLink>
      ),
    };
  }
  return {
    text: 'Trả một lần để cả nhóm tuyển dụng xem họ tên và số điện thoại đã xác minh, chừng nào ứng viên còn cho hiện hồ sơ.',
    action: (
      <Button icon={LockOpen} fullWidth onPress={onBuy}>
        {price === undefined ? 'Mở liên hệ' : `Mở liên hệ · ${formatExactPrice(price)}`}
      </Button>
    ),
  };
}

export function Contact(props: ContactProps) {
  const { text, action } = offerOf(props);
  return (
    <Card>
      <Stack gap={3}>
        <Section title="Liên hệ" size="small">
          <Text size="compact" tone="muted">
            {text}
          </Text>
        </Section>
        <ActionBar>{action}</ActionBar>
      </Stack>
    </Card>
  );
}
