import { COVER_SERVICE_IDS, DAY_MS, type ServicePeriod, serviceName } from '@chophien/domain';
import { and, desc, eq, gt, inArray, isNotNull, lte } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { found } from '../../platform/http/apiError';
import { listings } from '../listing';
import { followPeriods, isRunning, lockListing } from './flags';
import { type PeriodRow, servicePeriods } from './tables';

export interface NewPeriod {
  listingId: number;
  serviceId: number;
  days: number;
  /** A free period that carries the invoice that earned it ends with that invoice's refund. */
  invoiceId?: number;
  /** `reward` unless given. */
  source?: ServicePeriod['source'];
  mainDays?: number;
  /** It waits until then. */
  notBefore?: Date;
  key?: string;
}

const byStart = (periods: PeriodRow[]) => periods.toSorted((a, b) => +a.starts_at - +b.starts_at);

/** The first moment from then on at which none of these periods runs. */
export function firstGap(periods: PeriodRow[], from: number): number {
  return byStart(periods).reduce(
    (time, period) => (isRunning(period, time) ? period.ends_at.getTime() : time),
    from,
  );
}

export async function movePeriod({ db }: Context, { id, days }: PeriodRow, start: number) {
  const starts_at = new Date(start);
  await db()
    .update(servicePeriods)
    .set({ starts_at, ends_at: new Date(start + days * DAY_MS), due_at: starts_at })
    .where(eq(servicePeriods.id, id));
}

/** Free days that wait for a later date give way, so that bought ones need not wait for them. */
async function makeRoom(context: Context, periods: PeriodRow[], start: number, end: number) {
  let taken = end;
  for (const period of byStart(periods).filter(({ starts_at }) => +starts_at > start)) {
    if (+period.starts_at >= taken) return;
    await movePeriod(context, period, taken);
    taken += period.days * DAY_MS;
  }
}

/** Stores a period from when the listing first lacks that service. `followPeriods` must come next. */
export async function addPeriod(context: Context, period: NewPeriod): Promise<PeriodRow> {
  const { listingId, serviceId, days, notBefore } = period;
  const { db, now } = context;
  await lockListing(context, listingId);
  const others = (await periodsOf(context, listingId)).filter(
    (each) => each.service_id === serviceId,
  );
  const start = firstGap(others, Math.max(now(), notBefore?.getTime() ?? 0));
  await makeRoom(context, others, start, start + days * DAY_MS);

  const [row] = await db()
    .insert(servicePeriods)
    .values({
      listing_id: listingId,
      service_id: serviceId,
      source: period.source ?? 'reward',
      days,
      main_days: period.mainDays ?? 0,
      invoice_id: period.invoiceId,
      key: period.key,
      starts_at: new Date(start),
      ends_at: new Date(start + days * DAY_MS),
      due_at: new Date(start),
      created_at: new Date(now()),
    })
    .returning();
  return found(row);
}

/** Starts a service or extends it, with effect in results. The caller sees to the listing's term. */
export function startPeriod(context: Context, period: NewPeriod): Promise<PeriodRow> {
  return context.transaction(async () => {
    const row = await addPeriod(context, period);
    await followPeriods(context, period.listingId);
    return row;
  });
}

/** Newest first. */
export function periodsOf({ db }: Context, listingId: number): Promise<PeriodRow[]> {
  return db()
    .select()
    .from(servicePeriods)
    .where(eq(servicePeriods.listing_id, listingId))
    .orderBy(desc(servicePeriods.id));
}

/** When the last of a listing's periods ends, which its term must reach. */
export async function lastPeriodEnd(context: Context, listingId: number): Promise<number> {
  return Math.max(0, ...(await periodsOf(context, listingId)).map(({ ends_at }) => +ends_at));
}

/** The user's listings that are paid for now, and so do not count against the free quota. */
export async function coveredListingIds({ db, now }: Context, userId: number): Promise<number[]> {
  const rows = await db()
    .selectDistinct({ id: listings.id })
    .from(servicePeriods)
    .innerJoin(listings, eq(listings.id, servicePeriods.listing_id))
    .where(
      and(
        eq(listings.user_id, userId),
        isNotNull(servicePeriods.due_at),
        inArray(servicePeriods.service_id, [...COVER_SERVICE_IDS]),
        lte(servicePeriods.starts_at, new Date(now())),
        gt(servicePeriods.ends_at, new Date(now())),
      ),
    );
  return rows.map(({ id }) => id);
}

function statusOf(row: PeriodRow, now: number): ServicePeriod['status'] {
  if (row.stopped_at) return 'stopped';
  if (isRunning(row, now)) return 'running';
  return row.starts_at.getTime() > now ? 'waiting' : 'ended';
}

export function toServicePeriod(row: PeriodRow, now: number): ServicePeriod {
  return {
    id: row.id,
    service_id: row.service_id,
    name: serviceName(row.service_id),
    days: row.days,
    starts_at: row.starts_at.toISOString(),
    ends_at: row.ends_at.toISOString(),
    status: statusOf(row, now),
    source: row.source,
    invoice_id: row.source === 'purchase' ? row.invoice_id : null,
  };
}
