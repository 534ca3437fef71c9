import type { OtpPurpose } from '@chophien/domain';
import { pgTable, primaryKey, smallint, text } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/columns';

/** What follows the colon narrows a purpose, to one user or one kind of change. */
export type ScopedPurpose = OtpPurpose | `${OtpPurpose}:${string}`;

/** The last code sent to a phone or e-mail address for one purpose. */
export const otpCodes = pgTable(
  'otp_codes',
  {
    recipient: text().notNull(),
    purpose: text().$type<ScopedPurpose>().notNull(),
    code_hash: text().notNull(),
    wrong_tries: smallint().notNull(),
    expires_at: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.recipient, table.purpose] })],
);

export const otpProofs = pgTable('otp_proofs', {
  proof_hash: text().primaryKey(),
  recipient: text().notNull(),
  purpose: text().$type<ScopedPurpose>().notNull(),
  expires_at: instant().notNull(),
});
