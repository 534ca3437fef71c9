import { DEFAULT_VAT_RATES, type VatRate, vatPercentAt, vietnamDay } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { brokenRule, found } from '../../platform/http/apiError';
import { vatRates } from './tables';

/** Oldest first. */
export async function listVatRates({ db }: Context): Promise<VatRate[]> {
  const rows = [...DEFAULT_VAT_RATES, ...(await db().select().from(vatRates))];
  return [...new Map(rows.map(({ starts_on, percent }) => [starts_on, percent]))]
    .flatMap(([starts_on, percent]) => (percent === null ? [] : { starts_on, percent }))
    .sort((a, b) => a.starts_on.localeCompare(b.starts_on));
}

export async function currentVatPercent(context: Context): Promise<number> {
  return vatPercentAt(await listVatRates(context), context.now());
}

async function store({ db }: Context, starts_on: string, percent: number | null): Promise<void> {
  await db()
    .insert(vatRates)
    .values({ starts_on, percent })
    .onConflictDoUpdate({ target: vatRates.starts_on, set: { percent } });
}

export async function saveVatRate(context: Context, { starts_on, percent }: VatRate) {
  if (starts_on < vietnamDay(context.now())) {
    throw brokenRule('vat_day_past', 'Ngày áp dụng phải từ hôm nay trở đi.', 'starts_on');
  }
  await store(context, starts_on, percent);
}

export async function dropVatRate(context: Context, day: string): Promise<void> {
  found((await listVatRates(context)).find(({ starts_on }) => starts_on === day));
  if (day <= vietnamDay(context.now())) {
    throw brokenRule('vat_day_past', 'Thuế suất đã có hiệu lực nên không xóa được.');
  }
  await store(context, day, null);
}
