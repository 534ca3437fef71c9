import {
  formatNumber,
  type MemberPlan,
  PLAN_DAYS,
  type PlanInput,
  parseNumber,
  readMoney,
} from '@chophien/domain';
import { useState } from 'react';
import { Checkbox } from '../../../primitives/Checkbox/Checkbox';
import { Columns } from '../../../primitives/Columns/Columns';
import { MoneyField } from '../../../primitives/MoneyField/MoneyField';
import { NumberField } from '../../../primitives/NumberField/NumberField';
import { TextField } from '../../../primitives/TextField/TextField';
import { EditDialog, type Editing } from '../../service/EditDialog/EditDialog';

interface PlanDialogProps {
  plan?: MemberPlan;
  editing: Editing<MemberPlan | 'new'>;
  onSave: (plan: PlanInput) => void;
}

function toTexts(plan?: MemberPlan) {
  const typed = (value?: number) => (value === undefined ? '' : formatNumber(value));
  return {
    name: plan?.name ?? '',
    description: plan?.description ?? '',
    price: typed(plan?.price),
    extra_listings: typed(plan?.extra_listings),
    push_ups: typed(plan?.push_ups),
    vip_days: typed(plan?.vip_days),
  };
}

const readCount = (text: string) => (text.trim() === '' ? 0 : (parseNumber(text) ?? Number.NaN));

export function PlanDialog({ plan, editing, onSave }: PlanDialogProps) {
  const [texts, setTexts] = useState(() => toTexts(plan));
  const [isOnSale, setOnSale] = useState(plan?.is_on_sale ?? true);
  const [isRecommended, setRecommended] = useState(plan?.is_recommended ?? false);

  const field = (name: keyof typeof texts) => ({
    name,
    value: texts[name],
    onChange: (value: string) => setTexts((before) => ({ ...before, [name]: value })),
  });

  function save() {
    onSave({
      name: texts.name,
      description: texts.description,
      price: readMoney(texts.price).amount ?? Number.NaN,
      extra_listings: readCount(texts.extra_listings),
      push_ups: readCount(texts.push_ups),
      vip_days: readCount(texts.vip_days),
      is_on_sale: isOnSale,
      is_recommended: isRecommended,
    });
  }

  return (
    <EditDialog
      title={plan ? `Sửa ${plan.name}` : 'Thêm gói thành viên'}
      submitLabel="Lưu gói"
      editing={editing}
      onSubmit={save}
    >
      <TextField label="Tên gói" autoFocus {...field('name')} />
      <TextField label="Mô tả" optional {...field('description')} />
      <MoneyField label={`Giá ${PLAN_DAYS} ngày, đã gồm VAT`} {...field('price')} />
      <Columns layout="thirds" gap={3}>
        <NumberField label="Tin thêm" {...field('extra_listings')} />
        <NumberField label="Lượt đẩy tin" {...field('push_ups')} />
        <NumberField label="Ngày VIP" {...field('vip_days')} />
      </Columns>
      <div>
        <Checkbox label="Đang bán" checked={isOnSale} onChange={setOnSale} />
        <Checkbox label="Gợi ý cho người mua" checked={isRecommended} onChange={setRecommended} />
      </div>
    </EditDialog>
  );
}
