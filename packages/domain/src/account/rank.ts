export const USER_TYPE = {
  basic: 1,
  bronze: 2,
  silver: 3,
  gold: 4,
  platinum: 5,
  diamond: 6,
  agent: 9,
} as const;

export type UserTypeLabel = keyof typeof USER_TYPE;
export type UserTypeId = (typeof USER_TYPE)[UserTypeLabel];

/** `title` is for people and `label` for analytics. */
export const USER_TYPES: Record<UserTypeId, { title: string; label: UserTypeLabel }> = {
  1: { title: 'Thường', label: 'basic' },
  2: { title: 'Đồng', label: 'bronze' },
  3: { title: 'Bạc', label: 'silver' },
  4: { title: 'Vàng', label: 'gold' },
  5: { title: 'Bạch Kim', label: 'platinum' },
  6: { title: 'Kim Cương', label: 'diamond' },
  9: { title: 'Đại lý', label: 'agent' },
};
