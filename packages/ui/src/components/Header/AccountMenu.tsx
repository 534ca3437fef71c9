import { ADMIN_PATH, type MenuItem, PATH, type Self } from '@chophien/domain';
import { ChevronDown } from 'lucide-react';
import { Avatar } from '../../primitives/Avatar/Avatar';
import { Dropdown } from '../../primitives/Dropdown/Dropdown';
import { Icon } from '../../primitives/Icon/Icon';
import { LinkList } from '../../primitives/LinkList/LinkList';
import { Text } from '../../primitives/Text/Text';
import { VisuallyHidden } from '../../primitives/VisuallyHidden/VisuallyHidden';
import { RankBadge } from '../RankBadge/RankBadge';
import * as styles from './Header.css';

export type HeaderUser = Pick<Self, 'full_name' | 'user_type_id' | 'avatar_url'>;

interface AccountMenuProps {
  user: HeaderUser;
  staff?: boolean;
  menu: readonly MenuItem[];
  logoutHref: string;
  onSwitch?: () => void;
}

export function AccountMenu({ user, staff, menu, logoutHref, onSwitch }: AccountMenuProps) {
  const items = [
    ...(staff ? [{ label: 'Trang quản trị', url: ADMIN_PATH.overview }] : []),
    ...menu.filter(({ url }) => url !== PATH.account && url !== PATH.logout),
    { label: 'Tài khoản', url: PATH.account },
    { label: 'Đăng xuất', url: logoutHref },
  ];

  return (
    <Dropdown
      placement="end"
      label={
        <>
          <Avatar name={user.full_name} src={user.avatar_url} size="small" />
          <VisuallyHidden>Tài khoản của </VisuallyHidden>
          <span className={styles.accountName}>{user.full_name.split(' ').at(-1)}</span>
          <Icon of={ChevronDown} size="small" />
        </>
      }
    >
      <div className={styles.identity}>
        <Text weight="strong" lines={2}>
          {user.full_name}
        </Text>
        <RankBadge userTypeId={user.user_type_id} />
      </div>
      <LinkList items={items} />
      {onSwitch && (
        <button type="button" className={styles.action} onClick={onSwitch}>
          Đổi tài khoản
        </button>
      )}
    </Dropdown>
  );
}
