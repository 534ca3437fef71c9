import type { Job } from '../../platform/jobs';

export const seekerJobs: Job<unknown>[] = [];
