import {
  ADMIN_PATH,
  formatDate,
  formatPhone,
  type ManagedUser,
  managedUserUrl,
  type UserGroup,
} from '@chophien/domain';
import { UserRoundSearch } from 'lucide-react';
import { Avatar } from '../../../primitives/Avatar/Avatar';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Chip } from '../../../primitives/Chip/Chip';
import type { TableColumn } from '../../../primitives/DataTable/DataTable';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { Inline } from '../../../primitives/Inline/Inline';
import { Link } from '../../../primitives/Link/Link';
import { AdminSheet } from '../AdminSheet/AdminSheet';
import { listHref, type PagedRows, PagedTable } from '../parts/PagedTable';
import { SearchForm } from '../parts/SearchForm';
import { StandingBadges } from '../parts/StandingBadges';

export interface ManagedUsersScreenProps {
  /** This page's users, the newest first. */
  users: PagedRows<ManagedUser>;
  /** The name, phone or e-mail that was searched for. */
  query: string;
  /** Whom the list is limited to. */
  group: UserGroup;
  /** The page that is shown, counted from 1. */
  page: number;
  /** Called with the address of a new search. */
  onNavigate: (href: string) => void;
}

const GROUPS = [
  { id: 'all', name: 'Tất cả' },
  { id: 'staff', name: 'Nhân viên' },
  { id: 'suspended', name: 'Đã khóa' },
] as const;

const COLUMNS: TableColumn<ManagedUser>[] = [
  {
    id: 'name',
    header: 'Họ và tên',
    cell: ({ id, full_name, avatar_url }) => (
      <Inline gap={2} wrap={false}>
        <Avatar name={full_name} src={avatar_url} size="small" />
        <Link href={managedUserUrl(id)} variant="standalone">
          {full_name}
        </Link>
      </Inline>
    ),
  },
  {
    id: 'phone',
    header: 'Điện thoại',
    cell: ({ phone }) => formatPhone(phone).replaceAll(' ', '\u00a0'),
  },
  { id: 'email', header: 'E-mail', cell: ({ email }) => email ?? 'Chưa có' },
  { id: 'role', header: 'Vai trò', cell: (user) => <StandingBadges user={user} /> },
  {
    id: 'joined',
    header: 'Tham gia',
    numeric: true,
    cell: ({ created_at }) => formatDate(created_at),
  },
];

const hrefOf = (q: string, group: UserGroup, page?: number) =>
  listHref(ADMIN_PATH.users, { q, group: group === 'all' ? undefined : group }, page);

export function ManagedUsersScreen({
  users,
  query,
  group,
  page,
  onNavigate,
}: ManagedUsersScreenProps) {
  return (
    <AdminSheet title="Người dùng">
      <SearchForm
        label="Tìm người dùng"
        placeholder="Tên, số điện thoại hoặc e-mail"
        query={query}
        onSearch={(q) => onNavigate(hrefOf(q, group))}
      />
      <Inline gap={2}>
        {GROUPS.map(({ id, name }) => (
          <Chip key={id} selected={id === group} onPress={() => onNavigate(hrefOf(query, id))}>
            {name}
          </Chip>
        ))}
      </Inline>
      <PagedTable
        label="Người dùng"
        columns={COLUMNS}
        list={users}
        rowName={({ full_name }) => full_name}
        page={page}
        hrefOf={(number) => hrefOf(query, group, number)}
        empty={
          <EmptyState
            icon={UserRoundSearch}
            title="Không tìm thấy ai"
            action={
              <ButtonLink href={ADMIN_PATH.users} variant="soft">
                Xem tất cả người dùng
              </ButtonLink>
            }
          >
            {query
              ? 'Bạn hãy thử một phần của tên, hoặc vài số đầu của điện thoại.'
              : 'Hiện không có ai trong nhóm này.'}
          </EmptyState>
        }
      />
    </AdminSheet>
  );
}
