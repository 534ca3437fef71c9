import { COMMISSION_PERCENT } from '@chophien/domain';
import { sql } from 'drizzle-orm';
import { disagreements } from './recordRules';
import type { BookRule } from './rules';

export const AGENT_RULES: BookRule[] = [
  {
    name: 'agent transfers agree',
    faults: disagreements(
      'transfer',
      sql`
        select 'Request ' || request_id, transfer_id, 'main', user_id, amount from member_transfers
        union all
        select 'Request ' || request_id, transfer_id, 'main', agent_id, -sum(amount)
        from member_transfers group by agent_id, request_id, transfer_id`,
    ),
  },
  {
    name: 'commissions agree',
    faults: disagreements(
      'commission',
      sql`
        select 'Commission ' || c.id, c.transfer_id, entry.* from commissions c, lateral (values
          ('promotional', c.agent_id, c.moved),
          ('promotion', null, -c.moved)
        ) entry`,
    ),
  },
  {
    name: 'commissions follow spend',
    faults: sql`
      select format('Invoice %s kept %s from the main balance, but earned a commission of %s',
        id, kept, earned) as fault
      from (
        select i.id, i.paid_main - coalesce(r.paid_main, 0) as kept, coalesce(c.amount, 0) as earned
        from member_invoices m
        join invoices i on i.id = m.invoice_id
        left join (select invoice_id, sum(paid_main) as paid_main from invoice_refunds group by 1) r
          on r.invoice_id = i.id
        left join (select invoice_id, agent_id, sum(amount) as amount from commissions group by 1, 2) c
          on c.invoice_id = i.id and c.agent_id = m.agent_id
      ) i
      where earned <> div(kept * ${COMMISSION_PERCENT}::int, 100)`,
  },
  {
    name: 'commission debts add up',
    faults: sql`
      select format('Commission %s left agent %s owing %s, and records %s',
        id, agent_id, running, debt_after) as fault
      from (
        select *, sum(moved - amount) over (partition by agent_id order by id) as running
        from commissions
      ) c
      where running <> debt_after`,
  },
];
