import { bannerFormSchema, editedBannerSchema, listOf, pagingShape } from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../../call';
import { namedThing, oneThing, revisedShape } from './shapes';

export const getEditedBanners = defineCall({
  service: 'cms',
  method: 'GET',
  path: '/v1/admin/banners',
  summary: 'All banners, drafts included',
  access: 'staff',
  input: z.object(pagingShape()),
  output: listOf(editedBannerSchema),
});

export const getEditedBanner = defineCall({
  service: 'cms',
  method: 'GET',
  path: '/v1/admin/banners/{id}',
  summary: 'A banner as its editor needs it',
  access: 'staff',
  input: oneThing,
  output: editedBannerSchema,
});

export const createBanner = defineCall({
  service: 'cms',
  method: 'POST',
  path: '/v1/admin/banners',
  summary: 'Create a banner',
  access: 'staff',
  action: 'Tạo biểu ngữ',
  input: bannerFormSchema,
  output: oneThing,
});

export const updateBanner = defineCall({
  service: 'cms',
  method: 'PUT',
  path: '/v1/admin/banners/{id}',
  summary: 'Change a banner, unless somebody else has meanwhile',
  access: 'staff',
  action: 'Sửa biểu ngữ',
  input: z.extend(bannerFormSchema, revisedShape),
  output: oneThing,
});

export const unpublishBanner = defineCall({
  service: 'cms',
  method: 'POST',
  path: '/v1/admin/banners/{id}/unpublish',
  summary: 'Make a banner a draft again',
  access: 'staff',
  action: 'Gỡ biểu ngữ',
  input: oneThing,
  output: namedThing,
});
