import { FEEDBACK_TOPICS } from '@chophien/domain';
import { eq } from 'drizzle-orm';
import type { PersonalData } from '../../platform/personalData';
import { feedbacks } from './tables';

export const feedbackPersonalData: PersonalData = {
  async export({ db }, userId) {
    const rows = await db()
      .select()
      .from(feedbacks)
      .where(eq(feedbacks.user_id, userId))
      .orderBy(feedbacks.id);
    return rows.map(({ topic_id, body, created_at }) => ({
      topic: FEEDBACK_TOPICS.find(({ id }) => id === topic_id)?.name,
      body,
      created_at: created_at.toISOString(),
    }));
  },

  async erase({ db }, userId) {
    await db().delete(feedbacks).where(eq(feedbacks.user_id, userId));
  },
};
