import {
  momentsOfDay,
  type Revenue,
  type RevenueSpan,
  revenueBuckets,
  serviceName,
  sumOf,
} from '@chophien/domain';
import { type Column, count, eq, gte, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { sumAsNumber } from './queries';
import { invoiceLines, invoiceRefunds, invoices } from './tables';

const dayOf = (time: Column) =>
  sql<string>`to_char(${time} at time zone 'UTC' + interval '7 hours', 'YYYY-MM-DD')`;

const total = (column: Column) => sumAsNumber(sql`${column}`);

export async function reportRevenue({ db, now }: Context, span: RevenueSpan): Promise<Revenue> {
  const buckets = revenueBuckets(span, now());
  const since = momentsOfDay(span === '12m' ? `${buckets[0]}-01` : `${buckets[0]}`).first;

  const sales = await db()
    .select({
      day: dayOf(invoices.paid_at),
      invoices: count(),
      amount: total(invoices.total),
      promotional: total(invoices.paid_promotional),
      vat: total(invoices.vat),
    })
    .from(invoices)
    .where(gte(invoices.paid_at, since))
    .groupBy(({ day }) => day);
  const refunds = await db()
    .select({
      day: dayOf(invoiceRefunds.created_at),
      amount: total(invoiceRefunds.amount),
      vat: total(invoiceRefunds.vat),
    })
    .from(invoiceRefunds)
    .where(gte(invoiceRefunds.created_at, since))
    .groupBy(({ day }) => day);
  const services = await db()
    .select({ service_id: invoiceLines.service_id, sales: total(invoiceLines.total) })
    .from(invoiceLines)
    .innerJoin(invoices, eq(invoices.id, invoiceLines.invoice_id))
    .where(gte(invoices.paid_at, since))
    .groupBy(invoiceLines.service_id);

  const within = (days: { day: string; amount: number }[], bucket: string) =>
    sumOf(days, ({ day, amount }) => (day.startsWith(bucket) ? amount : 0));
  const sold = sumOf(sales, ({ amount }) => amount);
  const refunded = sumOf(refunds, ({ amount }) => amount);
  const vat = sumOf(sales, (day) => day.vat) - sumOf(refunds, (day) => day.vat);

  return {
    span,
    points: buckets.map((date) => ({
      date,
      sales: within(sales, date),
      refunded: within(refunds, date),
    })),
    invoices: sumOf(sales, (day) => day.invoices),
    sales: sold,
    promotional: sumOf(sales, (day) => day.promotional),
    refunded,
    vat,
    net: sold - refunded - vat,
    services: services
      .map((service) => ({ ...service, name: serviceName(service.service_id) }))
      .sort((a, b) => b.sales - a.sales),
  };
}
