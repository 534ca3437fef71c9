import * as z from 'zod/mini';
import { idSchema, textSchema } from '../text/schemas';
import { clientIdSchema } from '../tracking/clientId';
import { MAX_REPORT_NOTE_LENGTH, REPORT_REASON, REPORT_REASONS } from './reasons';

const NO_REASON = 'Bạn chưa chọn lý do.';

export const listingReportSchema = z
  .object({
    /** The listing's. */
    id: idSchema,
    reason_id: z
      .int(NO_REASON)
      .check(
        z.refine((id: number) => REPORT_REASONS.some((reason) => reason.id === id), NO_REASON),
      ),
    note: z._default(
      textSchema({ label: 'Mô tả', min: 0, max: MAX_REPORT_NOTE_LENGTH, multiline: true }),
      '',
    ),
    /** Tells apart the guests who share an address. */
    client_id: z.optional(clientIdSchema),
  })
  .check(
    z.refine(({ reason_id, note }) => reason_id !== REPORT_REASON.other || note !== '', {
      path: ['note'],
      error: 'Bạn hãy mô tả vấn đề của tin này.',
    }),
  );
