export const AGENCY = {
  maxMembers: 100,
  inviteDays: 7,
  invitesPerDay: 30,
  nameLimit: 80,
  descriptionLimit: 500,
  labelLimit: 60,
  reasonLimit: 500,
  maxSpendingLimit: 1_000_000_000,
  /** Stored with each acceptance. Change it together with `AGENT_TERMS`. */
  termsVersion: '2026-12',
} as const;

export const AGENT_REFUSAL = {
  alreadyAsked: 'agent_already_asked',
  isAgent: 'is_agent',
  notAgent: 'not_agent',
  hasParent: 'has_parent',
  notApproved: 'agent_not_approved',
  alreadyDecided: 'agent_already_decided',
  ownRequest: 'own_request',
  ownPhone: 'own_phone',
  alreadyMember: 'already_member',
  alreadyInvited: 'already_invited',
  tooManyMembers: 'too_many_members',
  inviteClosed: 'invite_closed',
} as const;
