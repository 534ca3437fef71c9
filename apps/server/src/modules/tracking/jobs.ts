import { vietnamDay } from '@chophien/domain';
import { lt } from 'drizzle-orm';
import { defineJob } from '../../platform/jobs';
import { countedVisits } from './tables';

export const sweepCountedVisits = defineJob({
  name: 'sweep-counted-visits',
  cron: '20 3 * * *',
  async run({ db, now }) {
    await db()
      .delete(countedVisits)
      .where(lt(countedVisits.day, vietnamDay(now())));
  },
});

export const trackingJobs = [sweepCountedVisits];
