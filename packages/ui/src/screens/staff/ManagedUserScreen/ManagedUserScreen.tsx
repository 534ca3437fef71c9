import {
  ADMIN_PATH,
  type Failure,
  formatMoment,
  type ListingBrief,
  type ManagedUserDetail,
  maySuspend,
  type Remote,
  type Role,
  type StaffRole,
} from '@chophien/domain';
import { Lock, LockOpen, UserRoundCog } from 'lucide-react';
import { useState } from 'react';
import { Section } from '../../../components/Section/Section';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { Text } from '../../../primitives/Text/Text';
import { AdminSheet } from '../AdminSheet/AdminSheet';
import { Confirmation } from '../parts/Confirmation';
import { BRIEF_DATE, BRIEF_STATE, BRIEF_TITLE } from '../parts/listingColumns';
import { listHref, type PagedRows, PagedTable } from '../parts/PagedTable';
import { PendingSheet } from '../parts/PendingSheet';
import { RoleDialog } from './RoleDialog';
import { SuspendDialog } from './SuspendDialog';
import { UserCards } from './UserCards';

export interface ManagedUserScreenProps {
  /** The user, with what staff have done to the account. */
  user: Remote<ManagedUserDetail>;
  /** One page of their listings. */
  listings: PagedRows<ListingBrief>;
  /** Which page of listings, counted from 1. */
  page: number;
  /** Who is looking. Only what they may do is offered. */
  viewer: { id: number; role: StaffRole };
  /** Suspends the account, and answers why not if it could not. */
  onSuspend: (reason: string) => Promise<Failure | null>;
  /** Lifts the suspension, likewise. */
  onLift: () => Promise<Failure | null>;
  /** Gives the account another role, likewise. */
  onChangeRole: (role: Role) => Promise<Failure | null>;
}

export function ManagedUserScreen({
  user: remote,
  listings,
  page,
  viewer,
  ...on
}: ManagedUserScreenProps) {
  const [dialog, setDialog] = useState<'suspend' | 'lift' | 'role' | null>(null);
  if (remote.status !== 'ready')
    return <PendingSheet title="Người dùng" listHref={ADMIN_PATH.users} remote={remote} />;

  const user = remote.data;
  const { suspension } = user;
  const close = () => setDialog(null);
  const actions = (
    <>
      {viewer.role === 'administrator' && (
        <Button variant="outline" icon={UserRoundCog} onPress={() => setDialog('role')}>
          Đổi vai trò
        </Button>
      )}
      {maySuspend(viewer, user) && (
        <Button
          variant="outline"
          icon={suspension ? LockOpen : Lock}
          onPress={() => setDialog(suspension ? 'lift' : 'suspend')}
        >
          {suspension ? 'Mở khóa' : 'Khóa tài khoản'}
        </Button>
      )}
    </>
  );

  return (
    <AdminSheet title={user.full_name} backHref={ADMIN_PATH.users} actions={actions}>
      {suspension && (
        <Alert tone="critical">{`Tài khoản bị khóa từ ${formatMoment(suspension.since)}. Lý do: ${suspension.reason}`}</Alert>
      )}
      <UserCards user={user} />
      <Section title="Tin đăng" size="small">
        <PagedTable
          label="Tin đăng của người dùng"
          columns={[BRIEF_TITLE, BRIEF_STATE, BRIEF_DATE]}
          list={listings}
          rowName={({ title }) => title}
          page={page}
          hrefOf={(number) => listHref(ADMIN_PATH.users, { id: user.id }, number)}
          empty={<Text tone="muted">Người này chưa đăng tin nào.</Text>}
        />
      </Section>
      {dialog === 'suspend' && (
        <SuspendDialog name={user.full_name} onSuspend={on.onSuspend} onClose={close} />
      )}
      {dialog === 'role' && <RoleDialog user={user} onChange={on.onChangeRole} onClose={close} />}
      {dialog === 'lift' && (
        <Confirmation
          title={`Mở khóa cho ${user.full_name}?`}
          confirmLabel="Mở khóa"
          onConfirm={on.onLift}
          onClose={close}
        >
          Người này sẽ đăng nhập lại được, và những tin còn hạn của họ sẽ hiện lại.
        </Confirmation>
      )}
    </AdminSheet>
  );
}
