import type { Job } from '../../platform/jobs';

export const serviceJobs: Job<unknown>[] = [];
