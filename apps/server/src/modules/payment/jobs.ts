import { defineJob } from '../../platform/jobs';
import { reconcilePayments } from './reconcile';

export const paymentJobs = [
  defineJob({ name: 'reconcile-payments', cron: '* * * * *', run: reconcilePayments }),
];
