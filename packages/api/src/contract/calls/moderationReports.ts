import {
  idSchema,
  listOf,
  momentSchema,
  pagingShape,
  receivedFeedbackSchema,
  reportedConversationSchema,
  reportedListingSchema,
  reportOutcomeSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

const workShape = () => ({
  status: z._default(z.enum(['waiting', 'handled']), 'waiting'),
  ...pagingShape(),
});

export const getReportedListings = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/admin/reports',
  summary: 'Reported listings: the most reported first, or the last handled',
  access: 'staff',
  input: z.object(workShape()),
  output: listOf(reportedListingSchema),
});

export const dismissListingReports = defineCall({
  service: 'listing',
  method: 'POST',
  path: '/v1/admin/reports/{id}/dismiss',
  summary: 'Dismiss a listing’s reports, but for those made after `up_to`',
  access: 'staff',
  action: 'Bỏ qua báo cáo tin đăng',
  input: z.object({ id: idSchema, up_to: momentSchema }),
  output: z.object({}),
});

export const getReportedConversations = defineCall({
  service: 'mail',
  method: 'GET',
  path: '/v1/admin/conversation-reports',
  summary: 'Reports of conversations with their evidence: the oldest first, or the last handled',
  access: 'staff',
  input: z.object(workShape()),
  output: listOf(reportedConversationSchema),
});

export const decideConversationReport = defineCall({
  service: 'mail',
  method: 'POST',
  path: '/v1/admin/conversation-reports/{id}/decide',
  summary: 'Uphold or dismiss a report, as it stood at `reported_at`',
  access: 'staff',
  action: 'Xử lý báo cáo cuộc trò chuyện',
  input: z.object({ id: idSchema, outcome: reportOutcomeSchema, reported_at: momentSchema }),
  output: z.object({}),
});

export const getReceivedFeedback = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/admin/feedbacks',
  summary: 'Feedback: the oldest first, or the last handled',
  access: 'staff',
  input: z.object(workShape()),
  output: listOf(receivedFeedbackSchema),
});

export const markFeedback = defineCall({
  service: 'listing',
  method: 'PUT',
  path: '/v1/admin/feedbacks/{id}',
  summary: 'Mark feedback as handled, or reopen it',
  access: 'staff',
  action: 'Đánh dấu góp ý',
  input: z.object({ id: idSchema, handled: z.boolean() }),
  output: z.object({}),
});
