/** In the address of a job's page, this opens the application form. */
export const APPLY_PARAM = 'apply';

/** Followed by the account's id. */
export const SEEKER_DRAFT_PREFIX = {
  profile: 'seeker_draft:',
  application: 'application_draft:',
} as const;
