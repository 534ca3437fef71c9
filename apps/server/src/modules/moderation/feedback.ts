import { FEEDBACK_TOPICS, type ReceivedFeedback } from '@chophien/domain';
import { desc, eq } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Context } from '../../platform/context';
import { found } from '../../platform/http/apiError';
import { users } from '../account';
import { feedbacks } from '../feedback';
import { hasStatus, type WorkPage, type WorkStatus } from './work';

const staff = alias(users, 'staff');

export const countFeedback = ({ db }: Context, status: WorkStatus) =>
  db().$count(feedbacks, hasStatus(feedbacks.handled_at, status));

export async function listFeedback(context: Context, { status, limit, offset }: WorkPage) {
  const rows = await context
    .db()
    .select({
      row: feedbacks,
      sender: { id: users.id, name: users.full_name, phone: users.phone, email: users.email },
      handler: staff.full_name,
    })
    .from(feedbacks)
    .innerJoin(users, eq(users.id, feedbacks.user_id))
    .leftJoin(staff, eq(staff.id, feedbacks.handled_by))
    .where(hasStatus(feedbacks.handled_at, status))
    .orderBy(desc(feedbacks.handled_at), feedbacks.id)
    .limit(limit)
    .offset(offset);

  const items = rows.map(
    ({ row, sender, handler }): ReceivedFeedback => ({
      id: row.id,
      topic: FEEDBACK_TOPICS.find(({ id }) => id === row.topic_id)?.name ?? '',
      body: row.body,
      sender,
      created_at: row.created_at.toISOString(),
      handled: row.handled_at && { at: row.handled_at.toISOString(), by: handler ?? '' },
    }),
  );
  return { items, total: await countFeedback(context, status) };
}

/** A null `staffId` reopens it. */
export async function setFeedbackHandler({ db, now }: Context, id: number, staffId: number | null) {
  const [row] = await db()
    .update(feedbacks)
    .set({ handled_by: staffId, handled_at: staffId === null ? null : new Date(now()) })
    .where(eq(feedbacks.id, id))
    .returning({ id: feedbacks.id });
  found(row);
}
