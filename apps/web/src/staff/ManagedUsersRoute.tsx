import { getManagedUsers, useCall } from '@chophien/api';
import { decodePage, pageWindow, USER_QUERY_LENGTH, userGroupSchema } from '@chophien/domain';
import { ManagedUsersScreen } from '@chophien/ui';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { usePageMeta } from '../shell/usePageMeta';
import { ManagedUser } from './ManagedUser';
import { useOpenId } from './useOpenId';

function ManagedUsers({ page }: { page: number }) {
  usePageMeta({ title: 'Người dùng' });
  const [query] = useSearchParams();
  const navigate = useNavigate();
  const q = (query.get('q') ?? '').slice(0, USER_QUERY_LENGTH);
  const group = userGroupSchema.safeParse(query.get('group')).data ?? 'all';
  const users = useCall(getManagedUsers, { q, group, ...pageWindow(page) });

  return (
    <ManagedUsersScreen
      users={users}
      query={q}
      group={group}
      page={page}
      onNavigate={(href) => void navigate(href)}
    />
  );
}

export function Component() {
  const id = useOpenId();
  const page = decodePage(useSearchParams()[0]);
  return typeof id === 'number' ? (
    <ManagedUser key={id} id={id} page={page} />
  ) : (
    <ManagedUsers page={page} />
  );
}
