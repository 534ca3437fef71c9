import { PATH } from '@chophien/domain';
import {
  Bell,
  BellRing,
  BookmarkCheck,
  CirclePlus,
  Heart,
  MessageCircle,
  UserRoundCog,
} from 'lucide-react';
import type { LinkListItem } from '../../primitives/LinkList/LinkList';
import type { Unread } from '../Header/HeaderLinks';

interface MenuGroup {
  title: string;
  items: LinkListItem[];
}

const countOf = (unread = 0) => (unread > 0 ? `${unread} mới` : undefined);

/** The account's pages: the side menu on a desktop, and the account page on a phone. */
export function accountMenu(unread?: Unread): MenuGroup[] {
  return [
    {
      title: 'Mua bán',
      items: [
        { label: 'Đăng tin', url: PATH.post, icon: CirclePlus },
        {
          label: 'Tin nhắn',
          url: PATH.inbox,
          icon: MessageCircle,
          detail: countOf(unread?.messages),
        },
        { label: 'Tin đã lưu', url: PATH.favorites, icon: Heart },
        { label: 'Tìm kiếm đã lưu', url: PATH.savedSearches, icon: BookmarkCheck },
      ],
    },
    {
      title: 'Cá nhân',
      items: [
        {
          label: 'Thông báo',
          url: PATH.notifications,
          icon: Bell,
          detail: countOf(unread?.notifications),
        },
        { label: 'Hồ sơ và bảo mật', url: PATH.profile, icon: UserRoundCog },
        { label: 'Cài đặt thông báo', url: PATH.notificationSettings, icon: BellRing },
      ],
    },
  ];
}
