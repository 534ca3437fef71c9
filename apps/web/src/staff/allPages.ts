import { agentPages } from '../agent/adminPages';
import { businessPages } from '../business/adminPages';
import { couponPages } from '../coupon/adminPages';
import { editorialPages } from '../editorial/adminPages';
import { invoicePages } from '../invoice/adminPages';
import { moderationPages } from '../moderation/adminPages';
import { paymentPages } from '../payment/adminPages';
import { planPages } from '../plan/adminPages';
import { rewardPages } from '../reward/adminPages';
import { servicePages } from '../service/adminPages';
import type { AdminPage } from './adminPage';
import { staffPages } from './adminPages';

export const ADMIN_PAGES: AdminPage[] = [
  ...agentPages,
  ...businessPages,
  ...staffPages,
  ...moderationPages,
  ...editorialPages,
  ...paymentPages,
  ...servicePages,
  ...invoicePages,
  ...planPages,
  ...couponPages,
  ...rewardPages,
];
