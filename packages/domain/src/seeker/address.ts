/** In the address of a job's page, this opens the application form. */
export const APPLY_PARAM = 'apply';

/** Followed by a user's id. */
export const SEEKER_DRAFT_PREFIX = {
  profile: 'seeker_draft_',
  application: 'application_draft_',
} as const;
