import {
  MODERATION_FAILURE_CODE,
  REPORT_REASONS,
  type ReportedListing,
  type ReportOutcome,
} from '@chophien/domain';
import { and, count, countDistinct, desc, eq, inArray, lte, max, min } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import { listings, presentSummary } from '../listing';
import { listingReports as reports } from '../report';
import { hasStatus, type WorkPage, type WorkStatus } from './work';

const NOTES_SHOWN = 5;

type Digest = Omit<ReportedListing, 'listing'>;

function digest(latestFirst: (typeof reports.$inferSelect)[]): Digest | undefined {
  const [latest] = latestFirst;
  if (!latest) return undefined;

  const reasons = REPORT_REASONS.map(({ id, name }) => ({
    name,
    count: latestFirst.filter(({ reason_id }) => reason_id === id).length,
  }));
  const notes = latestFirst.filter(({ note }) => note !== '').slice(0, NOTES_SHOWN);
  return {
    outcome: latest.outcome,
    reports: {
      count: latestFirst.length,
      reasons: reasons.filter((reason) => reason.count > 0).sort((a, b) => b.count - a.count),
      notes: notes.map(({ id, note }) => ({ id, text: note })),
      last_reported_at: latest.reported_at.toISOString(),
    },
  };
}

export async function digestReports({ db }: Context, listingIds: number[], status: WorkStatus) {
  const rows = await db()
    .select()
    .from(reports)
    .where(and(inArray(reports.listing_id, listingIds), hasStatus(reports.handled_at, status)))
    .orderBy(desc(reports.reported_at), desc(reports.id));
  return new Map(listingIds.map((id) => [id, digest(rows.filter((row) => row.listing_id === id))]));
}

export async function countReportedListings({ db }: Context, status: WorkStatus): Promise<number> {
  const [row] = await db()
    .select({ total: countDistinct(reports.listing_id) })
    .from(reports)
    .where(hasStatus(reports.handled_at, status));
  return row?.total ?? 0;
}

export async function listReportedListings(context: Context, { status, limit, offset }: WorkPage) {
  const order =
    status === 'waiting'
      ? [desc(count()), min(reports.reported_at)]
      : [desc(max(reports.handled_at))];
  const page = await context
    .db()
    .select({ id: reports.listing_id })
    .from(reports)
    .where(hasStatus(reports.handled_at, status))
    .groupBy(reports.listing_id)
    .orderBy(...order, reports.listing_id)
    .limit(limit)
    .offset(offset);
  const ids = page.map(({ id }) => id);
  const digests = await digestReports(context, ids, status);
  const rows = await context.db().select().from(listings).where(inArray(listings.id, ids));

  const items: ReportedListing[] = [];
  for (const [id, found] of digests) {
    const row = rows.find((each) => each.id === id);
    if (row && found) items.push({ ...found, listing: await presentSummary(context, row) });
  }
  return { items, total: await countReportedListings(context, status) };
}

/** Answers how many of a listing's waiting reports it closed. */
export async function closeReports(
  { db, now }: Context,
  listingId: number,
  outcome: ReportOutcome,
  upTo?: Date,
): Promise<number> {
  const closed = await db()
    .update(reports)
    .set({ outcome, handled_at: new Date(now()) })
    .where(
      and(
        eq(reports.listing_id, listingId),
        hasStatus(reports.handled_at, 'waiting'),
        upTo && lte(reports.reported_at, upTo),
      ),
    )
    .returning({ id: reports.id });
  return closed.length;
}

export async function dismissReports(context: Context, listingId: number, upTo: Date) {
  if ((await closeReports(context, listingId, 'dismissed', upTo)) > 0) return;
  throw brokenRule(MODERATION_FAILURE_CODE.alreadyDecided, 'Các báo cáo này đã được xử lý.');
}
