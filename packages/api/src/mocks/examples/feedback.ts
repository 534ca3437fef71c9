import { FEEDBACK_TOPICS } from '@chophien/domain';
import { type ExampleInputs, type Examples, list } from './example';

export const feedbackExamples = {
  getFeedbackTopics: () => list(FEEDBACK_TOPICS),
  sendFeedback: () => ({ id: 1 }),
} satisfies Partial<Examples>;

export const feedbackInputs: ExampleInputs = { sendFeedback: { topic_id: 1 } };
