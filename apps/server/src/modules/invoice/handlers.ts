import { type InvoiceFilters, invoiceStatusSchema } from '@chophien/domain';
import { and, eq } from 'drizzle-orm';
import type { Caller, Handlers, RequestContext } from '../../platform/http/handler';
import { loadInvoice } from './present';
import { listInvoices, matching, namedBy, sumInvoices } from './queries';
import { reportRevenue } from './revenue';
import { cancelOpenInvoice } from './store';
import { invoices } from './tables';

const own = ({ user, now }: RequestContext<Caller>, filters: InvoiceFilters) =>
  and(eq(invoices.user_id, user.id), matching(filters, now()));

export const invoiceHandlers = {
  getInvoices: (input, context) => listInvoices(context, own(context, input), input),

  getInvoiceTotals: (filters, context) => sumInvoices(context, own(context, filters)),

  async getInvoiceStatusCounts(dates, context) {
    const items = [];
    for (const status of invoiceStatusSchema.options) {
      const total = await context.db().$count(invoices, own(context, { ...dates, status }));
      items.push({ status, total });
    }
    return { items, total: items.length };
  },

  getInvoice: ({ id }, context) => loadInvoice(context, id),

  async cancelInvoice({ id }, context) {
    await cancelOpenInvoice(context, id);
    return loadInvoice(context, id);
  },

  getAllInvoices(input, context) {
    const text = input.q?.trim();
    const where = and(matching(input, context.now()), text ? namedBy(context, text) : undefined);
    return listInvoices(context, where, input);
  },

  getAnyInvoice: ({ id }, context) => loadInvoice(context, id),

  getRevenue: ({ span }, context) => reportRevenue(context, span),
} satisfies Partial<Handlers>;
