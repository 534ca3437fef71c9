import { DAY_MS, INVOICE_REFUSAL, OPEN_INVOICE_DAYS } from '@chophien/domain';
import { and, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule, found } from '../../platform/http/apiError';
import { lockUser } from '../account';
import { hasStatus } from './status';
import { type InvoiceRow, invoiceLines, invoices, type LineRow } from './tables';

const MAX_OPEN_INVOICES = 100;

type NewInvoice = Omit<typeof invoices.$inferInsert, 'status' | 'created_at' | 'due_at'>;
type NewLine = Omit<typeof invoiceLines.$inferInsert, 'invoice_id'>;

/** An invoice changes only while its buyer is locked, so read it again after taking that lock. */
export async function readInvoice({ db }: Context, id: number): Promise<InvoiceRow> {
  const [row] = await db().select().from(invoices).where(eq(invoices.id, id));
  return found(row);
}

export function linesOf({ db }: Context, invoiceId: number): Promise<LineRow[]> {
  return db()
    .select()
    .from(invoiceLines)
    .where(eq(invoiceLines.invoice_id, invoiceId))
    .orderBy(invoiceLines.id);
}

export async function findRequestedInvoice({ db }: Context, userId: number, requestId: string) {
  const [row] = await db()
    .select()
    .from(invoices)
    .where(and(eq(invoices.user_id, userId), eq(invoices.request_id, requestId)));
  return row;
}

export async function assertRoomForOpenInvoice({ db, now }: Context, userId: number) {
  const isOpen = and(eq(invoices.user_id, userId), hasStatus('open', now()));
  if ((await db().$count(invoices, isOpen)) < MAX_OPEN_INVOICES) return;
  throw brokenRule(
    INVOICE_REFUSAL.tooManyOpen,
    `Bạn đang có ${MAX_OPEN_INVOICES} hóa đơn chờ thanh toán. Hãy thanh toán hoặc hủy bớt trước.`,
  );
}

export async function openInvoice({ db, now }: Context, invoice: NewInvoice, lines: NewLine[]) {
  const time = now();
  const [stored] = await db()
    .insert(invoices)
    .values({
      ...invoice,
      status: 'open',
      created_at: new Date(time),
      due_at: new Date(time + OPEN_INVOICE_DAYS * DAY_MS),
    })
    .returning();
  const row = found(stored);
  await db()
    .insert(invoiceLines)
    .values(lines.map((line) => ({ ...line, invoice_id: row.id })));
  return row;
}

export async function updateInvoice({ db }: Context, id: number, changes: Partial<InvoiceRow>) {
  await db().update(invoices).set(changes).where(eq(invoices.id, id));
}

export async function updateLine({ db }: Context, id: number, changes: Partial<LineRow>) {
  await db().update(invoiceLines).set(changes).where(eq(invoiceLines.id, id));
}

export function cancelOpenInvoice(context: Context, id: number): Promise<void> {
  return context.transaction(async () => {
    await lockUser(context, (await readInvoice(context, id)).user_id);
    const { paid_at } = await readInvoice(context, id);
    if (paid_at) {
      throw brokenRule(
        INVOICE_REFUSAL.notOpen,
        'Hóa đơn này đã được thanh toán nên không hủy được.',
      );
    }
    await updateInvoice(context, id, { status: 'cancelled' });
  });
}
