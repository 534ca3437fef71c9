import type { Job } from '../../platform/jobs';

export const paymentJobs: Job<unknown>[] = [];
