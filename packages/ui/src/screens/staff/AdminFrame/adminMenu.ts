import { ADMIN_PATH, mayOpenAdminPage, type StaffRole, type WaitingWork } from '@chophien/domain';
import {
  ArrowLeftRight,
  Ban,
  Building2,
  ChartColumn,
  Flag,
  Gift,
  Image,
  LayoutDashboard,
  Library,
  ListChecks,
  type LucideIcon,
  Megaphone,
  MessageSquareText,
  Network,
  Newspaper,
  Package,
  ReceiptText,
  ScrollText,
  Signpost,
  Tags,
  TicketPercent,
  Users,
} from 'lucide-react';

interface AdminEntry {
  label: string;
  url: string;
  icon: LucideIcon;
  waiting?: number;
}

interface AdminGroup {
  title?: string;
  items: AdminEntry[];
}

function allGroups(work?: WaitingWork): AdminGroup[] {
  return [
    { items: [{ label: 'Tổng quan', url: ADMIN_PATH.overview, icon: LayoutDashboard }] },
    {
      title: 'Kiểm duyệt',
      items: [
        { label: 'Duyệt tin', url: ADMIN_PATH.reviews, icon: ListChecks, waiting: work?.reviews },
        { label: 'Báo cáo vi phạm', url: ADMIN_PATH.reports, icon: Flag, waiting: work?.reports },
        { label: 'Đường đề xuất', url: ADMIN_PATH.streets, icon: Signpost, waiting: work?.streets },
        {
          label: 'Góp ý',
          url: ADMIN_PATH.feedback,
          icon: MessageSquareText,
          waiting: work?.feedback,
        },
        { label: 'Từ cấm', url: ADMIN_PATH.bannedWords, icon: Ban },
      ],
    },
    {
      title: 'Đối tác',
      items: [
        {
          label: 'Doanh nghiệp',
          url: ADMIN_PATH.businesses,
          icon: Building2,
          waiting: work?.businesses,
        },
        { label: 'Đại lý', url: ADMIN_PATH.agents, icon: Network, waiting: work?.agents },
      ],
    },
    {
      title: 'Nội dung',
      items: [
        { label: 'Bài viết', url: ADMIN_PATH.news, icon: Newspaper },
        { label: 'Biểu ngữ', url: ADMIN_PATH.banners, icon: Image },
        { label: 'Thông báo chung', url: ADMIN_PATH.notices, icon: Megaphone },
        { label: 'Bộ sưu tập', url: ADMIN_PATH.collections, icon: Library },
      ],
    },
    {
      title: 'Tài chính',
      items: [
        { label: 'Doanh thu', url: ADMIN_PATH.revenue, icon: ChartColumn },
        { label: 'Hóa đơn', url: ADMIN_PATH.invoices, icon: ReceiptText },
        {
          label: 'Chuyển khoản',
          url: ADMIN_PATH.transfers,
          icon: ArrowLeftRight,
          waiting: work?.transfers,
        },
        { label: 'Bảng giá', url: ADMIN_PATH.prices, icon: Tags },
        { label: 'Gói thành viên', url: ADMIN_PATH.plans, icon: Package },
        { label: 'Mã giảm giá', url: ADMIN_PATH.coupons, icon: TicketPercent },
        { label: 'Xét thưởng', url: ADMIN_PATH.loyaltyReviews, icon: Gift },
      ],
    },
    {
      title: 'Hệ thống',
      items: [
        { label: 'Người dùng', url: ADMIN_PATH.users, icon: Users },
        { label: 'Nhật ký thao tác', url: ADMIN_PATH.audit, icon: ScrollText },
      ],
    },
  ];
}

/** The pages that a role may open, each with the work that waits on it. */
export function adminMenu(role: StaffRole, work?: WaitingWork): AdminGroup[] {
  return allGroups(work)
    .map((group) => ({
      ...group,
      items: group.items.filter(({ url }) => mayOpenAdminPage(role, url)),
    }))
    .filter(({ items }) => items.length > 0);
}
