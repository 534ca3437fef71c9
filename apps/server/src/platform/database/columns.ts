import { bigint, timestamp } from 'drizzle-orm/pg-core';

export const instant = () => timestamp({ withTimezone: true });

/** Whole đồng. The largest price, 10^14, is still exact as a JavaScript number. */
export const money = () => bigint({ mode: 'number' });
