import type { ApplicationStatus, CvStatus, SeekerProfile } from '@chophien/domain';
import { sql } from 'drizzle-orm';
import {
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  smallint,
  text,
  unique,
} from 'drizzle-orm/pg-core';
import { instant, money } from '../../platform/database/columns';
import { users } from '../account/tables';
import { listings } from '../listing/tables';

const userId = () =>
  integer()
    .notNull()
    .references(() => users.id, { onDelete: 'cascade' });

const listingId = () =>
  integer()
    .notNull()
    .references(() => listings.id, { onDelete: 'cascade' });

export const seekerProfiles = pgTable(
  'seeker_profiles',
  {
    user_id: userId().primaryKey(),
    /** What recruiters know it by, since a user's id leads to a public page. */
    id: integer().notNull().unique().generatedAlwaysAsIdentity(),
    full_name: text().notNull(),
    /** As it was chosen. The account may have given it up since: read it with `loadSeekerProfiles`. */
    phone: text().notNull(),
    birth_year: smallint().notNull(),
    title: text().notNull(),
    job_types: integer().array().notNull(),
    contract_type: smallint(),
    city_id: integer().notNull(),
    salary: money(),
    readiness: smallint().notNull(),
    experience: smallint().notNull(),
    education: smallint().notNull(),
    work_history: text().notNull(),
    description: text().notNull(),
    is_findable: boolean().notNull().default(false),
    search_terms: text().array().notNull().default([]),
    updated_at: instant().notNull(),
  },
  (table) => [
    index('seekers_findable').on(table.updated_at, table.id).where(sql`is_findable`),
    index('seekers_by_terms').using('gin', table.search_terms).where(sql`is_findable`),
  ],
);

export const applications = pgTable(
  'applications',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    listing_id: listingId(),
    /** The applicant. */
    user_id: userId(),
    /** As it was sent. */
    profile: jsonb().$type<SeekerProfile>().notNull(),
    cv_status: text().$type<CvStatus>().notNull(),
    note: text().notNull(),
    status: text().$type<ApplicationStatus>().notNull(),
    status_changed_at: instant().notNull(),
    read_at: instant(),
    created_at: instant().notNull(),
  },
  (table) => [
    unique().on(table.user_id, table.listing_id),
    index().on(table.listing_id, table.id),
    index('applications_to_erase').on(table.status_changed_at).where(sql`status = 'rejected'`),
  ],
);

export type ApplicationRow = typeof applications.$inferSelect;

/** Who has applied where. It outlives an erased application, so that none is sent twice. */
export const appliedJobs = pgTable(
  'applied_jobs',
  { user_id: userId(), listing_id: listingId() },
  (table) => [primaryKey({ columns: [table.user_id, table.listing_id] })],
);
