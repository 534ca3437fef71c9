import type { Job } from '../../platform/jobs';

export const agentJobs: Job<unknown>[] = [];
