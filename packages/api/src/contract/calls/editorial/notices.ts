import {
  editedNoticeSchema,
  listOf,
  noticeFormSchema,
  noticeRowSchema,
  pagingShape,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../../call';
import { namedThing, oneThing, revisedShape } from './shapes';

export const getEditedNotices = defineCall({
  service: 'cms',
  method: 'GET',
  path: '/v1/admin/notices',
  summary: 'All notices, drafts included',
  access: 'staff',
  input: z.object(pagingShape()),
  output: listOf(noticeRowSchema),
});

export const getEditedNotice = defineCall({
  service: 'cms',
  method: 'GET',
  path: '/v1/admin/notices/{id}',
  summary: 'A notice as its editor needs it',
  access: 'staff',
  input: oneThing,
  output: editedNoticeSchema,
});

export const createNotice = defineCall({
  service: 'cms',
  method: 'POST',
  path: '/v1/admin/notices',
  summary: 'Create a notice',
  access: 'staff',
  action: 'Tạo thông báo chung',
  input: noticeFormSchema,
  output: oneThing,
});

export const updateNotice = defineCall({
  service: 'cms',
  method: 'PUT',
  path: '/v1/admin/notices/{id}',
  summary: 'Change a notice, unless somebody else has meanwhile',
  access: 'staff',
  action: 'Sửa thông báo chung',
  input: z.extend(noticeFormSchema, revisedShape),
  output: oneThing,
});

export const unpublishNotice = defineCall({
  service: 'cms',
  method: 'POST',
  path: '/v1/admin/notices/{id}/unpublish',
  summary: 'Make a notice a draft again',
  access: 'staff',
  action: 'Gỡ thông báo chung',
  input: oneThing,
  output: namedThing,
});
