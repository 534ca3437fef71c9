import {
  CONTACT_TYPE,
  type ContactType,
  formatTimeAgo,
  LEAD_STATE_TEXT,
  LEAD_STATES,
  type LeadState,
  type ListingLead,
  PATH,
} from '@chophien/domain';
import { Check, MessageCircle } from 'lucide-react';
import { Avatar } from '../../../primitives/Avatar/Avatar';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Inline } from '../../../primitives/Inline/Inline';
import { Menu } from '../../../primitives/Menu/Menu';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { useNow } from '../../../primitives/UiProvider/UiProvider';
import { PagedCard, type PagedList } from './PagedCard';

const WAYS: Record<ContactType, string> = {
  [CONTACT_TYPE.call]: 'Đã xem số',
  [CONTACT_TYPE.chat]: 'Đã nhắn tin',
  [CONTACT_TYPE.login]: 'Đã đăng nhập để liên hệ',
};

interface LeadsProps {
  leads: PagedList<ListingLead>;
  onStateChange: (userId: number, state: LeadState) => void;
}

function Lead({ lead, onChange }: { lead: ListingLead; onChange: (state: LeadState) => void }) {
  const facts = [
    ...lead.types.map((type) => WAYS[type]),
    formatTimeAgo(lead.contacted_at, useNow()),
  ];
  const states = LEAD_STATES.map((state) => ({
    label: LEAD_STATE_TEXT[state],
    icon: state === lead.state ? Check : undefined,
    onAction: () => onChange(state),
  }));

  return (
    <li>
      <Inline gap={2} justify="between">
        <Inline gap={3} wrap={false}>
          <Avatar name={lead.name} src={lead.avatar_url} />
          <Stack gap={0}>
            <Text weight="strong">{lead.name}</Text>
            <Text size="small" tone="muted">
              {facts.join(' · ')}
            </Text>
          </Stack>
        </Inline>
        <Inline gap={2}>
          {lead.conversation_id && (
            <ButtonLink
              href={`${PATH.inbox}?id=${lead.conversation_id}`}
              variant="soft"
              icon={MessageCircle}
              iconOnly
            >
              {`Nhắn tin cho ${lead.name}`}
            </ButtonLink>
          )}
          <Menu label={LEAD_STATE_TEXT[lead.state]} items={states} />
        </Inline>
      </Inline>
    </li>
  );
}

export function Leads({ leads, onStateChange }: LeadsProps) {
  return (
    <PagedCard
      {...leads}
      title="Khách liên hệ"
      emptyText="Chưa có khách nào. Người đã đăng nhập mà xem số hoặc nhắn tin cho bạn sẽ có tên ở đây."
    >
      {(lead) => (
        <Lead
          key={lead.user_id}
          lead={lead}
          onChange={(state) => onStateChange(lead.user_id, state)}
        />
      )}
    </PagedCard>
  );
}
