import {
  idSchema,
  listOf,
  pagingShape,
  pushRecordSchema,
  pushStatusSchema,
  pushTimesShape,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getPushStatus = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/classifieds/{id}/up-settings',
  summary: 'A listing’s push-up schedule, and how many push-ups the caller has left',
  access: 'user',
  owns: { field: 'id', kind: 'listing' },
  input: z.object({ id: idSchema }),
  output: pushStatusSchema,
});

export const pushUpNow = defineCall({
  service: 'listing',
  method: 'POST',
  path: '/v1/classifieds/{id}/up-now',
  summary: 'Spend a push-up on a live listing; the same request_id again spends nothing',
  access: 'user',
  owns: { field: 'id', kind: 'listing' },
  input: z.object({ id: idSchema, request_id: z.uuid() }),
  output: pushStatusSchema,
});

export const savePushSchedule = defineCall({
  service: 'listing',
  method: 'POST',
  path: '/v1/classifieds/{id}/up-settings',
  summary: 'Set push-up days (1 is Monday) and hours in Vietnam time, and switch the schedule on',
  access: 'user',
  owns: { field: 'id', kind: 'listing' },
  input: z.object({ id: idSchema, ...pushTimesShape() }),
  output: pushStatusSchema,
});

export const switchPushSchedule = defineCall({
  service: 'listing',
  method: 'PUT',
  path: '/v1/classifieds/{id}/up-schedule',
  summary: 'Switch the push-up schedule on or off; its days and hours are kept',
  access: 'user',
  owns: { field: 'id', kind: 'listing' },
  input: z.object({ id: idSchema, enabled: z.boolean() }),
  output: pushStatusSchema,
});

export const getPushHistory = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/classifieds/{id}/up-history',
  summary: 'A listing’s push-ups, and scheduled ones that were passed over, newest first',
  access: 'user',
  owns: { field: 'id', kind: 'listing' },
  input: z.object({ id: idSchema, ...pagingShape() }),
  output: listOf(pushRecordSchema),
});
