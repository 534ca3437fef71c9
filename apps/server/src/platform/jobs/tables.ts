import { pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../database/columns';

/** When each scheduled job is next due. The queue itself is in pg-boss's own schema. */
export const jobSchedules = pgTable('job_schedules', {
  name: text().primaryKey(),
  due_at: instant().notNull(),
});
