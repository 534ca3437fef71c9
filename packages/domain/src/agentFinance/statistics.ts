import * as z from 'zod/mini';
import { type DateType, dateTypeSchema } from './periods';

export const statisticTopicSchema = z.enum(['commission', 'invoice', 'transaction', 'member']);
export type StatisticTopic = z.infer<typeof statisticTopicSchema>;

/** The same figures in all, for each period, and for each member. */
export interface AgentStatistic<Figures> {
  date_type: DateType;
  totals: Figures;
  /** `date` is the period's first day. */
  points: (Figures & { date: string })[];
  /** Those who have left share the last row, whose `user_id` is null. */
  members: (Figures & { user_id: number | null; name: string })[];
}

function statisticOf<Shape extends z.core.$ZodShape>(figures: Shape) {
  return z.object({
    date_type: dateTypeSchema,
    totals: z.object(figures),
    points: z.array(z.object({ date: z.string(), ...figures })),
    members: z.array(z.object({ user_id: z.nullable(z.int()), name: z.string(), ...figures })),
  });
}

export const memberStatisticSchema = statisticOf({
  joined: z.int(),
  listings: z.int(),
  invoices: z.int(),
});
export type MemberStatistic = z.infer<typeof memberStatisticSchema>;

/** `refunded` is the part of `paid` that has been returned since. */
export const invoiceStatisticSchema = statisticOf({
  invoices: z.int(),
  paid: z.int(),
  refunded: z.int(),
});
export type InvoiceStatistic = z.infer<typeof invoiceStatisticSchema>;

/** What the agent sent, what members paid in themselves, and what they spent less refunds. */
export const transactionStatisticSchema = statisticOf({
  transferred: z.int(),
  deposited: z.int(),
  spent: z.int(),
});
export type TransactionStatistic = z.infer<typeof transactionStatisticSchema>;

export const commissionStatisticSchema = z.extend(
  statisticOf({ earned: z.int(), taken_back: z.int() }),
  /** What was taken back after it had been spent, and is still owed. */
  { debt: z.int() },
);
export type CommissionStatistic = z.infer<typeof commissionStatisticSchema>;
