/** Those with a pay page of their own. */
export const PAYMENT_GATEWAYS = ['momo', 'zalopay', 'vnpay', 'payos'] as const;
export type PaymentGateway = (typeof PAYMENT_GATEWAYS)[number];

/** `vietqr` is a plain transfer to one of the operator's bank accounts. */
export const PAYMENT_PROVIDERS = [...PAYMENT_GATEWAYS, 'vietqr'] as const;
export type PaymentProvider = (typeof PAYMENT_PROVIDERS)[number];

export const PAYMENT_PROVIDER_NAME: Record<PaymentProvider, string> = {
  momo: 'Ví MoMo',
  zalopay: 'Ví ZaloPay',
  vnpay: 'VNPAY',
  payos: 'Ngân hàng qua payOS',
  vietqr: 'Chuyển khoản VietQR',
};
