import type { Job } from '../../platform/jobs';

export const myListingJobs: Job<unknown>[] = [];
