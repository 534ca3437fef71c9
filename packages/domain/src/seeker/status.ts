export const APPLICATION_STATUS = {
  submitted: 'submitted',
  interview: 'interview',
  accepted: 'accepted',
  rejected: 'rejected',
} as const;
export type ApplicationStatus = keyof typeof APPLICATION_STATUS;

/** Where a recruiter may move an application from each status. A decision is final. */
export const APPLICATION_TRANSITIONS: Record<ApplicationStatus, readonly ApplicationStatus[]> = {
  submitted: ['interview', 'accepted', 'rejected'],
  interview: ['accepted', 'rejected'],
  accepted: [],
  rejected: [],
};

export const APPLICATION_STATUS_LABEL: Record<ApplicationStatus, string> = {
  submitted: 'Chờ phản hồi',
  interview: 'Mời phỏng vấn',
  accepted: 'Trúng tuyển',
  rejected: 'Chưa phù hợp',
};

/** How long after its rejection an application is erased. */
export const REJECTED_APPLICATION_DAYS = 30;

export const APPLY_FAILURE_CODE = {
  alreadyApplied: 'already_applied',
  expired: 'listing_expired',
  notAJob: 'not_a_job',
  ownJob: 'own_job',
  noRecruiter: 'no_recruiter',
  noProfile: 'no_profile',
} as const;

export const OWN_JOB_REFUSAL =
  'Đây là tin của bạn hoặc của công ty bạn, nên bạn không thể ứng tuyển.';
