import type { Job } from '../../platform/jobs';

export const pushUpJobs: Job<unknown>[] = [];
