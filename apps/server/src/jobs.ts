import { housekeepingJob } from './housekeeping';
import { deliveryJobs } from './modules/delivery';
import { favoriteJobs } from './modules/favorite';
import { inboxJobs } from './modules/inbox';
import { savedSearchJobs } from './modules/savedSearch';
import { searchJobs } from './modules/search';
import { trackingJobs } from './modules/tracking';
import type { Job } from './platform/jobs';

/** Everything that the worker runs. */
export const jobs: Job<unknown>[] = [
  housekeepingJob,
  ...deliveryJobs,
  ...favoriteJobs,
  ...inboxJobs,
  ...savedSearchJobs,
  ...searchJobs,
  ...trackingJobs,
];
