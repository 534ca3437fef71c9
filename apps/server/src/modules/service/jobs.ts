import { defineJob } from '../../platform/jobs';
import { followClock } from './ending';

export const serviceJobs = [
  defineJob({ name: 'service-periods', cron: '* * * * *', run: (context) => followClock(context) }),
];
