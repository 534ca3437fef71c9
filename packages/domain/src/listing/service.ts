/** Ids up to 1024 are bit flags, which a listing's `services` adds together. */
export const SERVICE = {
  vip3: 1,
  vip2: 2,
  vip1: 4,
  vipS: 8,
  featured: 16,
  ordinary: 128,
  featuredPlus: 1024,
  buyCandidate: 7001,
  jobDisplay: 7004,
  jobUrgent: 7008,
  jobTop: 7016,
} as const;

export const REWARD_SERVICE_IDS: readonly number[] = [16, 8, 4, 2];

export interface ServiceBadge {
  kind: 'vip' | 'featured' | 'ordinary';
  label: string;
}

const VIP_TIERS = [
  { id: SERVICE.vipS, label: 'VIP S' },
  { id: SERVICE.vip1, label: 'VIP 1' },
  { id: SERVICE.vip2, label: 'VIP 2' },
  { id: SERVICE.vip3, label: 'VIP 3' },
];

/** The flags that put a listing among the Nổi bật. */
export const FEATURED_FLAGS = SERVICE.featured | SERVICE.featuredPlus;

/** The flag of the highest VIP service, or 0. Results are ordered by it, largest first. */
export function vipTier(services: number): number {
  return VIP_TIERS.find(({ id }) => services & id)?.id ?? 0;
}

/** The highest VIP badge with Nổi bật beside it; Tin thường only when it stands alone. */
export function serviceBadges(services: number): ServiceBadge[] {
  const badges: ServiceBadge[] = [];
  const vip = VIP_TIERS.find(({ id }) => services & id);
  if (vip) badges.push({ kind: 'vip', label: vip.label });
  if (services & FEATURED_FLAGS) badges.push({ kind: 'featured', label: 'Nổi bật' });
  if (badges.length === 0 && services & SERVICE.ordinary) {
    badges.push({ kind: 'ordinary', label: 'Tin thường' });
  }
  return badges;
}

const GRANTING_REVIEW_TYPE = 1;

export function rewardApplies(listing: {
  has_reward_loyalty: boolean;
  has_loyalty_review: boolean;
  review_type_id: number | null;
}): boolean {
  return (
    listing.has_reward_loyalty &&
    (!listing.has_loyalty_review || listing.review_type_id === GRANTING_REVIEW_TYPE)
  );
}
