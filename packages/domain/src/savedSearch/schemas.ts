import * as z from 'zod/mini';
import { textSchema } from '../text/schemas';
import { ALERT_FREQUENCIES, SAVED_SEARCH } from './rules';

export const alertFrequencySchema = z.enum(ALERT_FREQUENCIES);

export const searchNameSchema = textSchema({
  label: 'Tên tìm kiếm',
  min: 1,
  max: SAVED_SEARCH.nameLength,
});

export const savedSearchSchema = z.object({
  id: z.int(),
  name: z.string(),
  /** What it asks for, in a few words each. */
  criteria: z.array(z.string()),
  alert: alertFrequencySchema,
  /** Other people's live matches since it was last opened, up to one past `mostCounted`. */
  new_count: z.int(),
  created_at: z.string(),
});
export type SavedSearch = z.infer<typeof savedSearchSchema>;
