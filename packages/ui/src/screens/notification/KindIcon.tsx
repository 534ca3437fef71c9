import type { NotificationKind } from '@chophien/domain';
import {
  BadgeCheck,
  BriefcaseBusiness,
  type LucideIcon,
  MessageCircle,
  Search,
  ShieldCheck,
  TrendingDown,
  UserPlus,
  Wallet,
} from 'lucide-react';
import { Icon } from '../../primitives/Icon/Icon';
import * as styles from './KindIcon.css';

const LOOKS: Record<NotificationKind, { icon: LucideIcon; tone: keyof typeof styles.tone }> = {
  listing_review: { icon: BadgeCheck, tone: 'brand' },
  saved_search: { icon: Search, tone: 'brand' },
  price_drop: { icon: TrendingDown, tone: 'price' },
  message: { icon: MessageCircle, tone: 'info' },
  money: { icon: Wallet, tone: 'caution' },
  application: { icon: BriefcaseBusiness, tone: 'info' },
  invite: { icon: UserPlus, tone: 'brand' },
  account: { icon: ShieldCheck, tone: 'caution' },
};

export function KindIcon({ kind }: { kind: NotificationKind }) {
  const { icon, tone } = LOOKS[kind];
  return (
    <span className={styles.tone[tone]}>
      <Icon of={icon} />
    </span>
  );
}
