import { housekeepingJob } from './housekeeping';
import { agentJobs } from './modules/agent';
import { deliveryJobs } from './modules/delivery';
import { favoriteJobs } from './modules/favorite';
import { inboxJobs } from './modules/inbox';
import { loyaltyJobs } from './modules/loyalty';
import { myListingJobs } from './modules/myListing';
import { paymentJobs } from './modules/payment';
import { pushUpJobs } from './modules/pushUp';
import { savedSearchJobs } from './modules/savedSearch';
import { screeningJobs } from './modules/screening';
import { searchJobs } from './modules/search';
import { seekerJobs } from './modules/seeker';
import { serviceJobs } from './modules/service';
import { trackingJobs } from './modules/tracking';
import type { Job } from './platform/jobs';
import { removeFilesJob } from './platform/removeFiles';

/** Everything that the worker runs. */
export const jobs: Job<unknown>[] = [
  housekeepingJob,
  removeFilesJob,
  ...agentJobs,
  ...deliveryJobs,
  ...favoriteJobs,
  ...inboxJobs,
  ...loyaltyJobs,
  ...myListingJobs,
  ...paymentJobs,
  ...pushUpJobs,
  ...savedSearchJobs,
  ...screeningJobs,
  ...searchJobs,
  ...seekerJobs,
  ...serviceJobs,
  ...trackingJobs,
];
