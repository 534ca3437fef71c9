import {
  getManagedUser,
  getManagedUserListings,
  liftSuspension,
  setUserRole,
  suspendUser,
  useCall,
  useClient,
  useRefresh,
} from '@chophien/api';
import { dataOf, pageWindow, type Role } from '@chophien/domain';
import { ManagedUserScreen } from '@chophien/ui';
import { useSession } from '../account/useSession';
import { useStaffRole } from '../account/useStaffRole';
import { useRuntime } from '../runtime/runtime';
import { usePageMeta } from '../shell/usePageMeta';
import { useChange } from './useChange';

export function ManagedUser({ id, page }: { id: number; page: number }) {
  const { host } = useRuntime();
  const client = useClient();
  const refresh = useRefresh();
  const viewer = { id: dataOf(useSession().self)?.id ?? 0, role: useStaffRole() ?? 'moderator' };
  const listingsInput = { id, ...pageWindow(page) };
  const user = useCall(getManagedUser, { id });
  const change = useChange(() =>
    Promise.all([refresh(getManagedUser, { id }), refresh(getManagedUserListings, listingsInput)]),
  );
  usePageMeta({ title: dataOf(user)?.full_name ?? 'Người dùng' });

  async function changeRole(role: Role) {
    const failure = await change(client.load(setUserRole, { id, role }), 'Đã đổi vai trò.');
    // The page's own menu and rights came with the login.
    if (!failure && id === viewer.id) host.reload();
    return failure;
  }

  return (
    <ManagedUserScreen
      user={user}
      listings={useCall(getManagedUserListings, listingsInput)}
      page={page}
      viewer={viewer}
      onSuspend={(reason) => change(client.load(suspendUser, { id, reason }), 'Đã khóa tài khoản.')}
      onLift={() => change(client.load(liftSuspension, { id }), 'Đã mở khóa tài khoản.')}
      onChangeRole={changeRole}
    />
  );
}
