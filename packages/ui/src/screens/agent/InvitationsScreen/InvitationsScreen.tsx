import {
  AGENT_INVITE_STATUS_NAME,
  type AgentInviteForm,
  type ReceivedInvite,
  type Remote,
  type SentInvite,
} from '@chophien/domain';
import { MailOpen, UserPlus } from 'lucide-react';
import { useState } from 'react';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { Container } from '../../../primitives/Container/Container';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import type { Attempt } from '../../../primitives/FormDialog/useAttempt';
import { Stack } from '../../../primitives/Stack/Stack';
import { CardSkeleton } from '../parts/CardSkeleton';
import { InviteDialog } from '../parts/InviteDialog';
import { SubpageTitle } from '../parts/SubpageTitle';
import { Received } from './Received';
import { Sent } from './Sent';

export interface InvitationsScreenProps {
  /** The invitations that wait for the user's answer. */
  received: Remote<readonly ReceivedInvite[]>;
  /** The one that a notification led to. If it has ended, the screen says how. */
  linked?: ReceivedInvite;
  /** For an agent, who can join nobody, one page of those that it sent stands in their place. */
  sent?: Remote<{ items: readonly SentInvite[]; total: number }>;
  /** The page of `sent`, counted from 1. */
  page: number;
  /** Called to accept or reject one. Like the others, it answers why that failed. */
  onAnswer: (invite: ReceivedInvite, accept: boolean) => Attempt;
  /** Called to invite a phone. */
  onInvite: (form: AgentInviteForm) => Attempt;
  /** Called to take an invitation back. */
  onCancel: (invite: SentInvite) => Attempt;
}

function Waiting({ received, onAnswer }: InvitationsScreenProps) {
  if (received.status === 'loading') return <CardSkeleton />;
  if (received.status === 'error')
    return <ErrorState failure={received.failure} onRetry={received.retry} />;
  if (received.data.length === 0) {
    return (
      <EmptyState icon={MailOpen} title="Không có lời mời nào đang chờ">
        Khi một đại lý mời số điện thoại của bạn, lời mời sẽ hiện ở đây.
      </EmptyState>
    );
  }
  return received.data.map((invite) => (
    <Received key={invite.id} invite={invite} onAnswer={onAnswer} />
  ));
}

export function InvitationsScreen(props: InvitationsScreenProps) {
  const { sent, linked } = props;
  const [inviting, setInviting] = useState(false);

  return (
    <Container padded>
      <Stack gap={4}>
        <SubpageTitle title="Lời mời">
          {sent && (
            <Button icon={UserPlus} onPress={() => setInviting(true)}>
              Mời thành viên
            </Button>
          )}
        </SubpageTitle>
        {linked && linked.status !== 'pending' && (
          <Alert tone="info">
            {`Lời mời của ${linked.agent.name}: ${AGENT_INVITE_STATUS_NAME[linked.status].toLowerCase()}.`}
          </Alert>
        )}
        {sent && linked?.status === 'pending' && (
          <Alert tone="info">{`${linked.agent.name} có mời bạn, nhưng đại lý không thể làm thành viên của đại lý khác.`}</Alert>
        )}
        {sent ? (
          <Sent sent={sent} page={props.page} onCancel={props.onCancel} />
        ) : (
          <Waiting {...props} />
        )}
      </Stack>
      {inviting && <InviteDialog onInvite={props.onInvite} onClose={() => setInviting(false)} />}
    </Container>
  );
}
