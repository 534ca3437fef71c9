import { defineJob } from '../../platform/jobs';
import { runPushSchedules } from './runSchedules';

// Schedules are in whole hours; the turns between make up for a run that failed.
export const pushUpJobs = [
  defineJob({ name: 'scheduled-push-ups', cron: '*/10 * * * *', run: runPushSchedules }),
];
