import { type Validated, validate } from '../failure/validate';
import { readMoney } from '../price/readMoney';
import { formatNumber, parseNumber } from '../text/number';
import { type Campaign, type NewCampaign, newCampaignSchema } from './campaign';

type TypedKey =
  | 'value'
  | 'max_discount'
  | 'min_total'
  | 'total_limit'
  | 'per_user_limit'
  | 'first_day'
  | 'last_day';

/** A campaign with its numbers and days as typed. */
export type CampaignForm = Omit<NewCampaign, TypedKey> & Record<TypedKey, string>;

export const EMPTY_CAMPAIGN_FORM: CampaignForm = {
  code: '',
  name: '',
  kind: 'percent',
  value: '',
  max_discount: '',
  min_total: '',
  service_ids: [],
  total_limit: '',
  per_user_limit: '1',
  first_day: '',
  last_day: '',
  is_listed: true,
  is_active: true,
};

export function toCampaignForm({ id: _id, used: _used, ...campaign }: Campaign): CampaignForm {
  const typed = (value: number | null) => (value ? formatNumber(value) : '');
  return {
    ...campaign,
    value: typed(campaign.value),
    max_discount: typed(campaign.max_discount),
    min_total: typed(campaign.min_total),
    total_limit: typed(campaign.total_limit),
    per_user_limit: typed(campaign.per_user_limit),
    first_day: campaign.first_day ?? '',
    last_day: campaign.last_day ?? '',
  };
}

// Text that is no number is passed on as it is, so that it is refused and never read as "no limit".
const numberIn = (text: string) => (text.trim() === '' ? null : (parseNumber(text) ?? text));
const moneyIn = (text: string) => (text.trim() === '' ? null : (readMoney(text).amount ?? text));

export function readCampaignForm(form: CampaignForm): Validated<NewCampaign> {
  const isPercent = form.kind === 'percent';
  return validate(newCampaignSchema, {
    ...form,
    value: isPercent ? numberIn(form.value.replace('%', '')) : moneyIn(form.value),
    max_discount: isPercent ? moneyIn(form.max_discount) : null,
    min_total: moneyIn(form.min_total) ?? 0,
    total_limit: numberIn(form.total_limit),
    per_user_limit: numberIn(form.per_user_limit),
    first_day: form.first_day || null,
    last_day: form.last_day || null,
  });
}
