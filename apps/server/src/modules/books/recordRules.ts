import type { TransactionType } from '@chophien/domain';
import { type SQL, sql } from 'drizzle-orm';
import type { BookRule } from './rules';

/**
 * `expected` answers the entries that some records call for: (record, transfer_id, account,
 * user_id, amount). The ledger's transfers of this type must hold exactly those.
 */
export function disagreements(type: TransactionType, expected: SQL): SQL {
  return sql`
    select format('%s calls for %s in %s%s, but transfer %s has %s',
      coalesce(x.record, 'No record'), coalesce(x.amount, 0), coalesce(x.account, e.account),
      ' of user ' || coalesce(x.user_id, e.user_id),
      coalesce(coalesce(x.transfer_id, e.transfer_id)::text, '(none)'), coalesce(e.amount, 0)
    ) as fault
    from (${expected}) x (record, transfer_id, account, user_id, amount)
    full join (
      select e.* from ledger_entries e join ledger_transfers t on t.id = e.transfer_id
      where t.type = ${type}
    ) e on e.transfer_id = x.transfer_id and e.account = x.account
      and coalesce(e.user_id, 0) = coalesce(x.user_id, 0)
    where coalesce(x.amount, 0) <> coalesce(e.amount, 0)`;
}

export const RECORD_RULES: BookRule[] = [
  {
    name: 'deposits agree',
    faults: disagreements(
      'deposit',
      sql`
        select 'Deposit ' || d.id, d.transfer_id, entry.* from deposits d, lateral (values
          ('main', d.user_id, d.amount),
          ('provider:' || d.provider, null, -d.amount)
        ) entry
        where d.status = 'paid'`,
    ),
  },
  {
    name: 'invoices agree',
    faults: disagreements(
      'purchase',
      sql`
        select 'Invoice ' || i.id, i.transfer_id, entry.* from invoices i, lateral (values
          ('main', i.user_id, -i.paid_main),
          ('promotional', i.user_id, -i.paid_promotional),
          ('revenue', null, i.total - i.vat),
          ('vat', null, i.vat)
        ) entry
        where i.status in ('paid', 'refunded')`,
    ),
  },
  {
    name: 'refunds agree',
    faults: disagreements(
      'refund',
      sql`
        select 'Refund ' || r.id, r.transfer_id, entry.*
        from invoice_refunds r join invoices i on i.id = r.invoice_id, lateral (values
          ('main', i.user_id, r.to_main),
          ('promotional', i.user_id, r.amount - r.to_main),
          ('revenue', null, r.vat - r.amount),
          ('vat', null, -r.vat)
        ) entry`,
    ),
  },
  {
    name: 'invoices add up',
    faults: sql`
      select format('Invoice %s is for %s with %s refunded, but has lines for %s and refunds for %s',
        i.id, i.total, i.refunded, coalesce(l.total, 0), coalesce(r.amount, 0)) as fault
      from invoices i
      left join (select invoice_id, sum(total) as total from invoice_lines group by 1) l
        on l.invoice_id = i.id
      left join (select invoice_id, sum(amount) as amount from invoice_refunds group by 1) r
        on r.invoice_id = i.id
      where i.total <> coalesce(l.total, 0) or i.refunded <> coalesce(r.amount, 0)`,
  },
];
