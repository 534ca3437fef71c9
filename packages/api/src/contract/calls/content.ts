import {
  articleKindSchema,
  articleSchema,
  articleSummarySchema,
  bannerPageSchema,
  bannerSchema,
  idSchema,
  listOf,
  noticeDetailSchema,
  noticeSchema,
  officeSchema,
  pagingShape,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getArticles = defineCall({
  service: 'cms',
  method: 'GET',
  path: '/v1/news',
  summary: 'Published policies in their order, or news with the latest first',
  access: 'anyone',
  input: z.object({ kind: articleKindSchema, ...pagingShape() }),
  output: listOf(articleSummarySchema),
});

export const getArticle = defineCall({
  service: 'cms',
  method: 'GET',
  path: '/v1/news/{code}',
  summary: 'A published article or policy, with its body as blocks',
  access: 'anyone',
  input: z.object({ code: z.string() }),
  output: articleSchema,
});

export const getBanners = defineCall({
  service: 'cms',
  method: 'GET',
  path: '/v1/banners/{id}/{page}',
  summary: 'The banners that are running in a slot of a page, the one to show first',
  access: 'anyone',
  input: z.object({ id: idSchema, page: bannerPageSchema }),
  output: listOf(bannerSchema),
});

export const getOffices = defineCall({
  service: 'cms',
  method: 'GET',
  path: '/v1/branches',
  summary: 'The offices',
  access: 'anyone',
  input: z.object({}),
  output: listOf(officeSchema),
});

export const getDashboardNotices = defineCall({
  service: 'cms',
  method: 'GET',
  path: '/v2/news/dashboard-notify/1',
  summary: 'The notices that are running on the dashboard, the latest first',
  access: 'anyone',
  input: z.object({}),
  output: listOf(noticeSchema),
});

export const getNotice = defineCall({
  service: 'cms',
  method: 'GET',
  path: '/v1/news/dashboard-notify/{id}',
  summary: 'A running notice or announcement, with its body as blocks',
  access: 'anyone',
  input: z.object({ id: idSchema }),
  output: noticeDetailSchema,
});

export const getLoginNotice = defineCall({
  service: 'cms',
  method: 'GET',
  path: '/v1/news/dashboard-notify/1/login-page',
  summary: 'The latest notice that is running on the login page, if any',
  access: 'anyone',
  input: z.object({}),
  output: z.object({ notice: z.nullable(noticeSchema) }),
});

export const getAnnouncements = defineCall({
  service: 'mail',
  method: 'GET',
  path: '/v1/inboxes/latest',
  summary: 'The announcements to everyone on a site, the latest first',
  access: 'anyone',
  input: z.object({ site_id: idSchema }),
  output: listOf(noticeSchema),
});
