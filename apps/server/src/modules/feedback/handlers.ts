import { FEEDBACK_TOPICS, HOUR_MS } from '@chophien/domain';
import { found } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { wholeList } from '../../platform/http/wholeList';
import { type RateLimit, spend } from '../../platform/rateLimit/rateLimit';
import { feedbacks } from './tables';

const FEEDBACK_PER_USER: RateLimit = {
  name: 'feedback',
  max: 5,
  windowMs: HOUR_MS,
  reason: 'Bạn đã gửi khá nhiều lời nhắn.',
};

export const feedbackHandlers = {
  getFeedbackTopics: () => wholeList(FEEDBACK_TOPICS),

  async sendFeedback(feedback, context) {
    await spend(context, FEEDBACK_PER_USER, context.user.id);
    const [saved] = await context
      .db()
      .insert(feedbacks)
      .values({ ...feedback, user_id: context.user.id, created_at: new Date(context.now()) })
      .returning({ id: feedbacks.id });
    return found(saved);
  },
} satisfies Partial<Handlers>;
