import { defineJob } from '../../platform/jobs';
import { expireListings, remindOfExpiry } from '../lifecycle';
import { purgeListings } from './purge';
import { removeUnusedPhotos } from './unusedPhotos';

export const myListingJobs = [
  // Not at night, when a mail would wake its reader.
  defineJob({ name: 'expire-listings', cron: '10 7-22 * * *', run: expireListings }),
  defineJob({ name: 'remind-of-expiry', cron: '40 8,19 * * *', run: remindOfExpiry }),
  defineJob({ name: 'purge-listings', cron: '30 3 * * *', run: purgeListings }),
  defineJob({ name: 'remove-unused-photos', cron: '50 3 * * 0', run: removeUnusedPhotos }),
];
