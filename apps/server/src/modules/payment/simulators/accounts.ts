import type { PaymentSettings } from '../../../platform/paymentSettings';
import { SIMULATOR_PATH } from '../banks';

/** Made up, and the same at every start, so that an order's address outlives a restart. */
export const MERCHANT = {
  momo: { partnerCode: 'MOMODEMO', accessKey: 'demo-momo-access', secretKey: 'demo-momo-secret' },
  zalopay: { appId: 9999, key1: 'demo-zalopay-key1', key2: 'demo-zalopay-key2' },
  vnpay: { tmnCode: 'DEMOTMN1', hashSecret: 'demo-vnpay-secret' },
  payos: { clientId: 'demo-client', apiKey: 'demo-payos-api', checksumKey: 'demo-payos-checksum' },
  sepaySecret: 'demo-sepay-secret',
};

export const MAIN_ACCOUNT = {
  bin: '970422',
  account_number: '0000000001',
  account_name: 'CHO PHIEN MO PHONG',
};

export const BANK_ACCOUNTS = [
  MAIN_ACCOUNT,
  { ...MAIN_ACCOUNT, bin: '970436', account_number: '0000000002' },
];

export function settingsFor(url: string): PaymentSettings & { url: string } {
  const queryUrl = `${url}/merchant_webapi/api/transaction`;
  return {
    url,
    momo: { ...MERCHANT.momo, url },
    zalopay: { ...MERCHANT.zalopay, url },
    vnpay: { ...MERCHANT.vnpay, payUrl: `${SIMULATOR_PATH}/vnpay`, queryUrl },
    payos: { ...MERCHANT.payos, url },
    vietqr: { accounts: BANK_ACCOUNTS, sepaySecret: MERCHANT.sepaySecret },
  };
}
