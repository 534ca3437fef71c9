import {
  type AgentInviteForm,
  type AgentMember,
  dataOf,
  type MemberSettings,
  myListingsUrl,
  PATH,
  postForMemberUrl,
  type Remote,
} from '@chophien/domain';
import { Network, Send, UserPlus, Users } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Container } from '../../../primitives/Container/Container';
import { DataTable } from '../../../primitives/DataTable/DataTable';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import type { Attempt } from '../../../primitives/FormDialog/useAttempt';
import { Stack } from '../../../primitives/Stack/Stack';
import { Ask } from '../parts/Ask';
import { InviteDialog } from '../parts/InviteDialog';
import { SubpageTitle } from '../parts/SubpageTitle';
import { MEMBER_COLUMNS } from './columns';
import { MemberDialog } from './MemberDialog';

export interface MembersScreenProps {
  /** Anyone else is shown the way to become one. */
  isAgent: boolean;
  /** All of the agent's members. */
  members: Remote<readonly AgentMember[]>;
  /** Called to invite a phone. Like the next two, it answers why that failed. */
  onInvite: (form: AgentInviteForm) => Attempt;
  /** Called with a member's new label and limit. */
  onSave: (member: AgentMember, settings: MemberSettings) => Attempt;
  /** Called once a removal is confirmed. */
  onRemove: (member: AgentMember) => Attempt;
  /** Called to open the transfer to members. */
  onTransfer: () => void;
}

type Open = { dialog: 'invite' } | { dialog: 'edit' | 'remove'; member: AgentMember };

function ForAgentsOnly() {
  return (
    <EmptyState
      icon={Network}
      title="Trang này dành cho đại lý"
      action={<ButtonLink href={PATH.agent}>Tìm hiểu về đại lý</ButtonLink>}
    >
      Đại lý đăng tin và chuyển tiền cho nhiều thành viên từ một tài khoản.
    </EmptyState>
  );
}

export function MembersScreen({ isAgent, members, ...props }: MembersScreenProps) {
  const [open, setOpen] = useState<Open>();
  const close = () => setOpen(undefined);

  const actionsOf = (member: AgentMember) => [
    ...(member.is_suspended
      ? []
      : [
          { label: 'Đăng tin hộ', href: postForMemberUrl(member.id) },
          { label: 'Quản lý tin', href: myListingsUrl({ user_id: member.id }) },
        ]),
    { label: 'Sửa tên, hạn mức', onAction: () => setOpen({ dialog: 'edit', member }) },
    {
      label: 'Gỡ khỏi đại lý',
      critical: true,
      onAction: () => setOpen({ dialog: 'remove', member }),
    },
  ];

  return (
    <Container padded>
      <Stack gap={4}>
        <SubpageTitle title="Thành viên">
          {dataOf(members)?.some((member) => !member.is_suspended) && (
            <Button variant="soft" icon={Send} onPress={props.onTransfer}>
              Chuyển tiền
            </Button>
          )}
          {isAgent && (
            <Button icon={UserPlus} onPress={() => setOpen({ dialog: 'invite' })}>
              Mời thành viên
            </Button>
          )}
        </SubpageTitle>
        {isAgent ? (
          <DataTable
            label="Thành viên"
            columns={MEMBER_COLUMNS}
            rows={members}
            rowKey={({ id }) => id}
            rowName={({ name }) => name}
            rowActions={actionsOf}
            empty={
              <EmptyState
                icon={Users}
                title="Chưa có thành viên nào"
                action={
                  <ButtonLink href={PATH.invitations} variant="soft">
                    Xem lời mời đã gửi
                  </ButtonLink>
                }
              >
                Hãy mời bằng số điện thoại. Ai nhận lời sẽ hiện ở đây.
              </EmptyState>
            }
          />
        ) : (
          <ForAgentsOnly />
        )}
      </Stack>
      {open?.dialog === 'invite' && <InviteDialog onInvite={props.onInvite} onClose={close} />}
      {open?.dialog === 'edit' && (
        <MemberDialog
          member={open.member}
          onSave={(settings) => props.onSave(open.member, settings)}
          onClose={close}
        />
      )}
      {open?.dialog === 'remove' && (
        <Ask
          title={`Gỡ ${open.member.name} khỏi đại lý?`}
          confirmLabel="Gỡ thành viên"
          critical
          onConfirm={() => props.onRemove(open.member)}
          onClose={close}
        >
          Bạn mất ngay quyền với tin của họ. Lịch đẩy tin và hóa đơn chưa trả mà bạn tạo cho các tin
          đó sẽ bị hủy. Tiền đã chuyển vẫn thuộc về họ.
        </Ask>
      )}
    </Container>
  );
}
