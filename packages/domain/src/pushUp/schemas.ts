import * as z from 'zod/mini';

export const PUSH_UP_REFUSAL = {
  noneLeft: 'no_push_ups',
  notLive: 'not_live',
  justPushed: 'just_pushed',
  noSchedule: 'no_push_schedule',
} as const;

/** Some of the whole numbers from `first` to `last`, which come out sorted and without repeats. */
function someOf(first: number, last: number, whenNone: string) {
  return z.array(z.int().check(z.gte(first), z.lte(last))).check(
    z.minLength(1, whenNone),
    z.overwrite((numbers) => [...new Set(numbers)].sort((a, b) => a - b)),
  );
}

export function pushTimesShape() {
  return {
    days: someOf(1, 7, 'Bạn chưa chọn ngày đẩy tin.'),
    hours: someOf(0, 23, 'Bạn chưa chọn giờ đẩy tin.'),
  };
}

export const pushStatusSchema = z.object({
  /** The caller's own, for all listings together. */
  push_ups_left: z.int(),
  is_live: z.boolean(),
  schedule: z.nullable(
    z.object({
      days: z.array(z.int()),
      hours: z.array(z.int()),
      /** Null while the schedule is switched off. */
      next_at: z.nullable(z.string()),
    }),
  ),
});
export type PushStatus = z.infer<typeof pushStatusSchema>;

/** Only `pushed` has spent a push-up. The others say why a scheduled one was passed over. */
export const pushOutcomeSchema = z.enum(['pushed', 'not_live', 'none_left', 'missed']);
export type PushOutcome = z.infer<typeof pushOutcomeSchema>;

export const pushRecordSchema = z.object({
  id: z.int(),
  created_at: z.string(),
  is_scheduled: z.boolean(),
  outcome: pushOutcomeSchema,
});
export type PushRecord = z.infer<typeof pushRecordSchema>;
