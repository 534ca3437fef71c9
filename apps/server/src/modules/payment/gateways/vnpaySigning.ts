import { type Fields, hmac, pipeJoined } from './signing';

const UNSIGNED = ['vnp_SecureHash', 'vnp_SecureHashType'];

const SIGNED = {
  request: 'RequestId Version Command TmnCode TxnRef TransactionDate CreateDate IpAddr OrderInfo',
  response:
    'ResponseId Command ResponseCode Message TmnCode TxnRef Amount BankCode PayDate TransactionNo TransactionType TransactionStatus OrderInfo PromotionCode PromotionAmount',
};

/** For the pay address, the callback and the return. It is the encoded text that is signed. */
export function signVnpayUrl(secret: string, fields: Record<string, string>): string {
  const signed = new URLSearchParams(
    Object.entries(fields).filter(
      ([name, value]) => name.startsWith('vnp_') && !UNSIGNED.includes(name) && value !== '',
    ),
  );
  signed.sort();
  return hmac('sha512', secret, signed.toString());
}

export function signVnpayQuery(secret: string, message: keyof typeof SIGNED, fields: Fields) {
  const names = SIGNED[message].split(' ').map((name) => `vnp_${name}`);
  return hmac('sha512', secret, pipeJoined(fields, names));
}
