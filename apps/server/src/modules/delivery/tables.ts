import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/columns';

/** Zalo's current pair of tokens, sealed. Each refresh token from the settings starts its own row. */
export const zaloTokens = pgTable('zalo_tokens', {
  first_token_hash: text().primaryKey(),
  refresh_token: text().notNull(),
  access_token: text(),
  expires_at: instant().notNull(),
});

/** What arrived at the demo's simulators. Production never writes here. */
export const demoMessages = pgTable('demo_messages', {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  recipient: text().notNull(),
  channel: text().$type<'app' | 'sms' | 'email'>().notNull(),
  subject: text(),
  text: text().notNull(),
  sent_at: instant().notNull(),
});
