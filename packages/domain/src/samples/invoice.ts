import { type Revenue, type RevenueSpan, revenueBuckets } from '../invoice/revenue';
import type { Invoice, InvoiceStatus, InvoiceStatusCount, InvoiceTotals } from '../invoice/schemas';
import { invoiceNumber, OPEN_INVOICE_DAYS } from '../invoice/status';
import { SERVICE } from '../listing/service';
import { PLAN_DAYS } from '../plan/defaults';
import { serviceName } from '../service/catalog';
import { sumOf } from '../service/pricing';
import { includedVat } from '../service/vat';
import { DAY_MS, HOUR_MS } from '../time/format';
import { SAMPLE_NOW } from './listings';
import { SAMPLE_SELF } from './people';
import { type SampleQuoteOptions, sampleQuote } from './service';

interface SampleInvoiceOptions extends SampleQuoteOptions {
  id?: number;
  status?: InvoiceStatus;
  daysAgo?: number;
  title?: string;
}

export function sampleInvoice({
  id = 1042,
  status = 'paid',
  daysAgo = 0,
  title = 'Nhà phố 3 tầng, hẻm xe hơi, gần chợ Tân Mỹ',
  ...basket
}: SampleInvoiceOptions = {}): Invoice {
  const { lines, balances, payment, shortfall, ...figures } = sampleQuote(basket);
  const at = (days: number) =>
    new Date(SAMPLE_NOW - 2 * HOUR_MS + (days - daysAgo) * DAY_MS).toISOString();
  const wasPaid = status === 'paid' || status === 'refunded';
  const hasListing = lines.some(({ unit }) => unit === 'day');
  const paid_promotional = wasPaid ? payment.promotional : 0;
  const paid_main = wasPaid ? figures.total - paid_promotional : 0;
  const refund = {
    id: 1,
    reason: 'Khách mua nhầm gói',
    amount: figures.total,
    to_main: paid_main,
    to_promotional: paid_promotional,
    created_at: at(1),
  };

  return {
    id,
    number: invoiceNumber(id),
    status,
    buyer: { id: SAMPLE_SELF.id, name: SAMPLE_SELF.full_name, phone: SAMPLE_SELF.phone },
    classified_id: hasListing ? 1 : null,
    classified_title: hasListing ? title : null,
    lines: lines.map((line) =>
      wasPaid && line.unit !== 'push_up'
        ? {
            ...line,
            starts_at: at(0),
            ends_at: at(line.unit === 'day' ? line.quantity : PLAN_DAYS),
          }
        : { ...line, starts_at: null, ends_at: null },
    ),
    ...figures,
    paid_main,
    paid_promotional,
    points: Math.floor(paid_main / 1000),
    refunded: status === 'refunded' ? figures.total : 0,
    refunds: status === 'refunded' ? [refund] : [],
    created_at: at(0),
    due_at: at(OPEN_INVOICE_DAYS),
    paid_at: wasPaid ? at(0) : null,
  };
}

/** One of each status and more, newest first. */
export function sampleInvoices(): Invoice[] {
  const days = (service_id: number, count: number) => ({ service_id, days: count });
  return [
    sampleInvoice({ id: 1043, status: 'open', items: [days(SERVICE.vipS, 7)] }),
    sampleInvoice({
      daysAgo: 2,
      items: [
        days(SERVICE.vip2, 7),
        days(SERVICE.featured, 3),
        { service_id: SERVICE.pushUp, count: 10 },
      ],
      coupon: { code: 'CHAOBAN', discount: 30_000 },
    }),
    sampleInvoice({ id: 1038, daysAgo: 12, items: [{ plan_id: 1 }] }),
    sampleInvoice({ id: 1027, daysAgo: 19, status: 'refunded', items: [days(SERVICE.vip1, 3)] }),
    sampleInvoice({ id: 1019, daysAgo: 26, status: 'cancelled', title: 'Honda Vision 2021' }),
    sampleInvoice({ id: 1004, daysAgo: 41, status: 'expired', items: [{ plan_id: 2 }] }),
  ];
}

export function sampleInvoiceTotals(invoices = sampleInvoices()): InvoiceTotals {
  const sum = (status: InvoiceStatus) =>
    invoices.reduce((all, each) => all + (each.status === status ? each.total : 0), 0);
  return {
    total: invoices.length,
    amount: sum('paid'),
    open_amount: sum('open'),
    refunded: sum('refunded'),
  };
}

export function sampleInvoiceCounts(invoices = sampleInvoices()): InvoiceStatusCount[] {
  const statuses = ['open', 'paid', 'refunded', 'cancelled', 'expired'] as const;
  return statuses.map((status) => ({
    status,
    total: invoices.filter((each) => each.status === status).length,
  }));
}

export function sampleRevenue(span: RevenueSpan = '30d'): Revenue {
  const size = span === '12m' ? 30 : 1;
  const points = revenueBuckets(span, SAMPLE_NOW).map((date, index) => ({
    date,
    sales: (2400 + index * 40 + ((index * 37) % 11) * 180) * 1000 * size,
    refunded: index % 9 === 4 ? 240_000 * size : 0,
  }));
  const sales = sumOf(points, (point) => point.sales);
  const refunded = sumOf(points, (point) => point.refunded);
  const vat = includedVat(sales - refunded, 8);
  const ids = [SERVICE.vip1, SERVICE.plan, SERVICE.vipS, SERVICE.vip2, SERVICE.pushUp];
  const shares = [34, 26, 19, 13, 8];
  return {
    span,
    points,
    invoices: Math.round(sales / 210_000),
    sales,
    promotional: sales / 20,
    refunded,
    vat,
    net: sales - refunded - vat,
    services: ids.map((service_id, index) => ({
      service_id,
      name: serviceName(service_id),
      sales: (sales * (shares[index] ?? 0)) / 100,
    })),
  };
}
