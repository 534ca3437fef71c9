import * as z from 'zod/mini';
import { decodePage } from '../search/address';
import { listHref } from '../site';
import { idSchema } from '../text/schemas';
import { bookDaySchema } from '../wallet/days';
import { type InvoiceFilters, invoiceStatusSchema } from './schemas';

/** What the address of a list of invoices holds. */
export interface InvoicesView extends InvoiceFilters {
  /** For staff: an invoice's number or a phone. */
  q?: string;
  page: number;
  /** The invoice that is open. */
  id?: number;
}

export function invoicesViewUrl(path: string, { page = 1, ...rest }: Partial<InvoicesView>) {
  return listHref(path, rest, page);
}

/** Whatever is damaged is left out. */
export function readInvoicesView(query: URLSearchParams): InvoicesView {
  return {
    status: z.safeParse(invoiceStatusSchema, query.get('status')).data,
    from: z.safeParse(bookDaySchema, query.get('from')).data,
    to: z.safeParse(bookDaySchema, query.get('to')).data,
    q: query.get('q')?.trim() || undefined,
    page: decodePage(query),
    id: z.safeParse(idSchema, Number(query.get('id'))).data,
  };
}
