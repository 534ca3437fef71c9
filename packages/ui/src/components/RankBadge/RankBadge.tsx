import { USER_TYPES, type UserTypeId, type UserTypeLabel } from '@chophien/domain';
import { Award, BriefcaseBusiness, Crown, Gem, type LucideIcon, Medal } from 'lucide-react';
import { Badge, type BadgeTone } from '../../primitives/Badge/Badge';

const LOOKS: Record<UserTypeLabel, { tone: BadgeTone; icon?: LucideIcon }> = {
  basic: { tone: 'neutral' },
  bronze: { tone: 'caution', icon: Medal },
  silver: { tone: 'neutral', icon: Medal },
  gold: { tone: 'vip', icon: Award },
  platinum: { tone: 'brand', icon: Crown },
  diamond: { tone: 'info', icon: Gem },
  agent: { tone: 'brand', icon: BriefcaseBusiness },
};

export interface RankBadgeProps {
  /** The user's `user_type_id`. */
  userTypeId: UserTypeId;
}

export function RankBadge({ userTypeId }: RankBadgeProps) {
  const { title, label } = USER_TYPES[userTypeId];
  return <Badge {...LOOKS[label]}>{label === 'agent' ? title : `Hạng ${title}`}</Badge>;
}
