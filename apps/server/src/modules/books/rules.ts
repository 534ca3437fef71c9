import { DONG_PER_POINT } from '@chophien/domain';
import { type SQL, sql } from 'drizzle-orm';

/** Something that must hold. Its query answers a sentence, as `fault`, for each breach. */
export interface BookRule {
  name: string;
  faults: SQL;
}

export const LEDGER_RULES: BookRule[] = [
  {
    name: 'transfers balance',
    faults: sql`
      select format('Transfer %s has %s of its %s entries, which add up to %s',
        t.id, count(e.id), t.entry_count, coalesce(sum(e.amount), 0)) as fault
      from ledger_transfers t left join ledger_entries e on e.transfer_id = t.id
      group by t.id
      having count(e.id) <> t.entry_count or sum(e.amount) <> 0
      union all
      select format('Entry %s has no transfer', e.id) from ledger_entries e
      where not exists (select from ledger_transfers t where t.id = e.transfer_id)`,
  },
  {
    name: 'balances equal entries',
    faults: sql`
      select format('User %s holds %s main and %s promotional, but the entries give %s and %s',
        user_id, coalesce(w.main, 0), coalesce(w.promotional, 0),
        coalesce(e.main, 0), coalesce(e.promotional, 0)) as fault
      from wallets w full join (
        select user_id,
          sum(amount) filter (where account = 'main') as main,
          sum(amount) filter (where account = 'promotional') as promotional
        from ledger_entries where user_id is not null group by user_id
      ) e using (user_id)
      where coalesce(w.main, 0) <> coalesce(e.main, 0)
        or coalesce(w.promotional, 0) <> coalesce(e.promotional, 0)`,
  },
  {
    name: 'no wallet was ever overdrawn',
    faults: sql`
      select format('Entry %s left user %s with %s in %s, and records %s',
        id, user_id, running, account, recorded) as fault
      from (
        select id, user_id, account,
          sum(amount) over (partition by user_id, account order by id) as running,
          case account when 'main' then main_after else promotional_after end as recorded
        from ledger_entries where user_id is not null
      ) e
      where running < 0 or running is distinct from recorded`,
  },
  {
    name: 'the guards are on',
    faults: sql`
      select format('Trigger %s on %s is missing or disabled', name, guarded) as fault
      from (values
        ('ledger_transfers', 'append_only'), ('ledger_transfers', 'balanced'),
        ('ledger_entries', 'append_only'), ('ledger_entries', 'balanced'),
        ('ledger_entries', 'apply_to_wallet'),
        ('wallets', 'opens_empty'), ('wallets', 'follows_entries')
      ) guards (guarded, name)
      where not exists (
        select from pg_trigger
        where tgrelid = guarded::regclass and tgname = name and tgenabled in ('O', 'A')
      )`,
  },
];

export const LOYALTY_RULES: BookRule[] = [
  {
    name: 'points follow spend',
    faults: sql`
      select format('Invoice %s kept %s from the main balance, but counts %s and %s points',
        id, kept, counted, points) as fault
      from (
        select i.id, i.paid_main - coalesce(r.paid_main, 0) as kept,
          coalesce(s.amount, 0) as counted, coalesce(p.points, 0) as points
        from invoices i
        left join loyalty_spends s on s.invoice_id = i.id
        left join (select invoice_id, sum(paid_main) as paid_main from invoice_refunds group by 1) r
          on r.invoice_id = i.id
        left join (select invoice_id, sum(points) as points from point_entries group by 1) p
          on p.invoice_id = i.id
      ) i
      where kept <> counted or points <> div(kept, ${DONG_PER_POINT}::int)`,
  },
  {
    name: 'points add up',
    faults: sql`
      select format('Points entry %s left user %s with %s, and records %s',
        id, user_id, running, balance_after) as fault
      from (
        select *, sum(points) over (partition by user_id order by id) as running from point_entries
      ) p
      where running <> balance_after`,
  },
  {
    name: 'coupons count their uses',
    faults: sql`
      select format('Coupon %s counts %s uses, but has %s', c.code, c.used, count(u.invoice_id))
        as fault
      from coupons c left join coupon_uses u on u.coupon_id = c.id
      group by c.id having c.used <> count(u.invoice_id)
      union all
      select format('Invoice %s was paid with coupon %s, but took no use of it', id, coupon_code)
      from invoices i
      where status = 'paid' and coupon_id is not null
        and not exists (select from coupon_uses u where u.invoice_id = i.id)`,
  },
];
