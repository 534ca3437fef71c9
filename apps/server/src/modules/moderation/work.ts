import { type Column, isNotNull, isNull } from 'drizzle-orm';

export type WorkStatus = 'waiting' | 'handled';

export interface WorkPage {
  status: WorkStatus;
  limit: number;
  offset: number;
}

export const hasStatus = (handledAt: Column, status: WorkStatus) =>
  status === 'waiting' ? isNull(handledAt) : isNotNull(handledAt);
