import { PATH } from '@chophien/domain';
import {
  Award,
  Bell,
  BellRing,
  BookmarkCheck,
  Building2,
  CirclePlus,
  FileUser,
  Heart,
  History,
  Inbox,
  LayoutList,
  MessageCircle,
  Network,
  Package,
  ReceiptText,
  ShieldCheck,
  TicketPercent,
  UserRoundCog,
  UserSearch,
  Wallet,
} from 'lucide-react';
import type { LinkListItem } from '../../primitives/LinkList/LinkList';
import type { Unread } from '../Header/HeaderLinks';

interface MenuGroup {
  title: string;
  items: LinkListItem[];
}

const countOf = (unread = 0) => (unread > 0 ? `${unread} mới` : undefined);

const STAFF_GROUP: MenuGroup = {
  title: 'Quản trị',
  items: [{ label: 'Trang quản trị', url: PATH.admin, icon: ShieldCheck }],
};

/** Pages that belong to an entry whose path theirs does not start with. */
const ENTRY_OF: Partial<Record<string, string>> = {
  [PATH.bankPayment]: PATH.deposit,
  [PATH.exchangePoints]: PATH.loyalty,
  [PATH.invitations]: PATH.agent,
  [PATH.members]: PATH.agent,
  [PATH.loyaltyPoints]: PATH.loyalty,
  [PATH.loyaltyQuestions]: PATH.loyalty,
  [PATH.loyaltyRules]: PATH.loyalty,
};

export const menuPathOf = (path: string) => ENTRY_OF[path] ?? path;

/** The account's pages: the side menu on a desktop, and the account page on a phone. */
export function accountMenu(unread?: Unread, staff = false): MenuGroup[] {
  return [
    ...(staff ? [STAFF_GROUP] : []),
    {
      title: 'Mua bán',
      items: [
        { label: 'Đăng tin', url: PATH.post, icon: CirclePlus },
        { label: 'Tin đăng của tôi', url: PATH.myListings, icon: LayoutList },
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
      title: 'Ví và ưu đãi',
      items: [
        { label: 'Nạp tiền', url: PATH.deposit, icon: Wallet },
        { label: 'Lịch sử giao dịch', url: PATH.transactions, icon: History },
        { label: 'Hóa đơn', url: PATH.invoices, icon: ReceiptText },
        { label: 'Mã giảm giá', url: PATH.coupons, icon: TicketPercent },
        { label: 'Hạng và điểm thưởng', url: PATH.loyalty, icon: Award },
        { label: 'Gói thành viên', url: PATH.plans, icon: Package },
      ],
    },
    {
      title: 'Việc làm và đại lý',
      items: [
        { label: 'Hồ sơ tìm việc', url: PATH.jobseeker, icon: FileUser },
        {
          label: 'Hồ sơ ứng tuyển',
          url: PATH.applications,
          icon: Inbox,
          detail: countOf(unread?.applications),
        },
        { label: 'Tìm ứng viên', url: PATH.findCandidates, icon: UserSearch },
        { label: 'Doanh nghiệp', url: PATH.editBusiness, icon: Building2 },
        { label: 'Đại lý', url: PATH.agent, icon: Network },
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
