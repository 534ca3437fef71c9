import { type Agency, formatDate, formatNumber, PATH, sellerUrl } from '@chophien/domain';
import { MailPlus, Store, Users } from 'lucide-react';
import { useState } from 'react';
import { Section } from '../../../components/Section/Section';
import { Button } from '../../../primitives/Button/Button';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Card } from '../../../primitives/Card/Card';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { Ask } from '../parts/Ask';
import { AgencyListings } from './AgencyListings';
import type { AgentScreenProps } from './props';

type OverviewProps = Pick<AgentScreenProps, 'counts' | 'listings' | 'statistics' | 'onGoBack'> & {
  agency: Agency;
};

const counted = (label: string, count = 0) =>
  count > 0 ? `${label} (${formatNumber(count)})` : label;

export function Overview({ agency, counts, listings, statistics, onGoBack }: OverviewProps) {
  const [quitting, setQuitting] = useState(false);

  return (
    <>
      <Card>
        <Section title={agency.name} size="small">
          <Stack gap={3}>
            <Text size="compact" tone="muted">
              {`Là đại lý từ ${formatDate(agency.accepted_at ?? agency.requested_at)}`}
            </Text>
            <Inline gap={2}>
              <ButtonLink href={PATH.members} icon={Users}>
                {counted('Thành viên', counts?.member_count)}
              </ButtonLink>
              <ButtonLink href={PATH.invitations} icon={MailPlus} variant="soft">
                {counted('Lời mời', counts?.pending_invites)}
              </ButtonLink>
              <ButtonLink href={sellerUrl(agency.id)} icon={Store} variant="outline">
                Trang đại lý
              </ButtonLink>
            </Inline>
          </Stack>
        </Section>
      </Card>
      {statistics}
      <AgencyListings agentId={agency.id} listings={listings} />
      <Inline gap={2}>
        <Button variant="outline" onPress={() => setQuitting(true)}>
          Thôi làm đại lý
        </Button>
      </Inline>
      {quitting && (
        <Ask
          title="Thôi làm đại lý?"
          confirmLabel="Thôi làm đại lý"
          critical
          onConfirm={onGoBack}
          onClose={() => setQuitting(false)}
        >
          Mọi thành viên sẽ bị hủy liên kết và mọi lời mời bị thu hồi. Bạn trở về hạng ứng với mức
          chi tiêu của mình, và giữ hoa hồng đã nhận. Muốn làm lại, bạn cần được duyệt lại.
        </Ask>
      )}
    </>
  );
}
