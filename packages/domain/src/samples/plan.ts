import { PLAN_DAYS } from '../plan/defaults';
import type { Membership } from '../plan/schemas';
import { DAY_MS } from '../time/format';
import { SAMPLE_NOW } from './listings';

export function sampleMembership(changes: Partial<Membership> = {}): Membership {
  const start = SAMPLE_NOW - 12 * DAY_MS;
  return {
    plan_id: 1,
    name: 'Gói Cơ bản',
    starts_at: new Date(start).toISOString(),
    ends_at: new Date(start + PLAN_DAYS * DAY_MS).toISOString(),
    invoice_id: 1038,
    ...changes,
  };
}
