export const READINESS = { readyNow: 1, needsTime: 2 } as const;

export const CV_STATUS = { fresh: 'new_cv', saved: 'old_cv' } as const;

const CANDIDATE_AGE = { min: 18, max: 60 };

/** The birth years that a candidate can choose from, youngest first. */
export function birthYearChoices(currentYear: number): number[] {
  const length = CANDIDATE_AGE.max - CANDIDATE_AGE.min + 1;
  return Array.from({ length }, (_, index) => currentYear - CANDIDATE_AGE.min - index);
}
