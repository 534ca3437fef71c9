import type { Job } from '../../platform/jobs';

export const loyaltyJobs: Job<unknown>[] = [];
