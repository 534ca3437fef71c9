export const TRANSACTION_TYPES = [
  'deposit',
  'purchase',
  'refund',
  'bonus',
  'commission',
  'transfer',
  'closure',
] as const;
export type TransactionType = (typeof TRANSACTION_TYPES)[number];

export const TRANSACTION_TYPE_LABELS: Record<TransactionType, string> = {
  deposit: 'Nạp tiền',
  purchase: 'Mua dịch vụ',
  refund: 'Hoàn tiền',
  bonus: 'Khuyến mãi',
  commission: 'Hoa hồng',
  transfer: 'Chuyển tiền',
  closure: 'Đóng ví',
};

/** What a user quotes to support: "GD00001234". */
export function transactionCode(id: number): string {
  return `GD${String(id).padStart(8, '0')}`;
}

/** No one who can log in has a closure. */
export function transactionTypeChoices(): { id: TransactionType; name: string }[] {
  const types = TRANSACTION_TYPES.filter((id) => id !== 'closure');
  return types.map((id) => ({ id, name: TRANSACTION_TYPE_LABELS[id] }));
}
