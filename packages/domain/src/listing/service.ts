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
  pushUp: 8001,
  plan: 9001,
} as const;

/** The job services' ids are not flags, so they have these in a listing's `services`. */
const JOB_FLAG = { display: 32, urgent: 64, top: 256 } as const;

/** What a service adds to a listing's `services` while it runs. */
export function serviceFlag(serviceId: number): number {
  if (serviceId === SERVICE.jobDisplay) return JOB_FLAG.display;
  if (serviceId === SERVICE.jobUrgent) return JOB_FLAG.urgent;
  if (serviceId === SERVICE.jobTop) return JOB_FLAG.top;
  return serviceId <= SERVICE.featuredPlus ? serviceId : 0;
}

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
export const FEATURED_FLAGS = SERVICE.featured | SERVICE.featuredPlus | JOB_FLAG.top;

/**
 * The flag of the highest VIP service, or 0. Results are ordered by it, largest first. A top job
 * ranks as VIP S, and an urgent one as VIP 3.
 */
export function vipTier(services: number): number {
  if (services & JOB_FLAG.top) return SERVICE.vipS;
  const flags = services & JOB_FLAG.urgent ? services | SERVICE.vip3 : services;
  return VIP_TIERS.find(({ id }) => flags & id)?.id ?? 0;
}

/** The highest tier, with Nổi bật or Tuyển gấp beside it; Tin thường only when it stands alone. */
export function serviceBadges(services: number): ServiceBadge[] {
  const badges: ServiceBadge[] = [];
  const vip = VIP_TIERS.find(({ id }) => services & id);
  if (services & JOB_FLAG.top) badges.push({ kind: 'vip', label: 'Hàng đầu' });
  else if (vip) badges.push({ kind: 'vip', label: vip.label });

  if (services & JOB_FLAG.urgent) badges.push({ kind: 'featured', label: 'Tuyển gấp' });
  else if (services & (SERVICE.featured | SERVICE.featuredPlus)) {
    badges.push({ kind: 'featured', label: 'Nổi bật' });
  }
  if (badges.length === 0 && services & (SERVICE.ordinary | JOB_FLAG.display)) {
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
