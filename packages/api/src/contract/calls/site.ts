import { footerSchema, homeSchema, siteConfigSchema } from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getHome = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/home',
  summary: 'Categories with counts, and the promoted and newest listings',
  access: 'anyone',
  input: z.object({}),
  output: homeSchema,
});

export const getSiteConfig = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/common/config',
  summary: 'Menus, support contacts and feature flags',
  access: 'anyone',
  input: z.object({}),
  output: siteConfigSchema,
  cache: { versioned: true },
});

export const getFooter = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/common/footer',
  summary: 'The footer’s text and links',
  access: 'anyone',
  input: z.object({}),
  output: footerSchema,
  cache: { versioned: true },
});
