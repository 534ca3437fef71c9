import type { AgencyStatus, AgentInviteStatus } from '@chophien/domain';
import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/columns';
import { users } from '../account/tables';

export const agencies = pgTable(
  'agencies',
  {
    /** Its owner's user id. */
    id: integer()
      .primaryKey()
      .references(() => users.id),
    name: text().notNull(),
    description: text().notNull(),
    /** It is `active` exactly while its owner has the agent's user type. */
    status: text().$type<AgencyStatus>().notNull(),
    reason: text(),
    requested_at: instant().notNull(),
    accepted_at: instant(),
    terms_version: text(),
  },
  (table) => [index().on(table.status, table.requested_at)],
);

export type AgencyRow = typeof agencies.$inferSelect;

export const agentInvites = pgTable(
  'agent_invites',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    agent_id: integer()
      .notNull()
      .references(() => agencies.id, { onDelete: 'cascade' }),
    /** It is for whoever holds this phone, who may register only afterwards. */
    phone: text().notNull(),
    label: text().notNull(),
    /** A pending one has lapsed once `expires_at` is past. */
    status: text().$type<Exclude<AgentInviteStatus, 'expired'>>().notNull(),
    created_at: instant().notNull(),
    expires_at: instant().notNull(),
  },
  (table) => [index().on(table.agent_id, table.id), index().on(table.phone)],
);

export type InviteRow = typeof agentInvites.$inferSelect;
