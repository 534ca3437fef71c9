import type { demoMessages } from '../tables';

/** A message as its recipient would see it. */
type Arrival = Omit<typeof demoMessages.$inferInsert, 'sent_at'>;

export type Receive = (arrival: Arrival) => Promise<unknown>;
