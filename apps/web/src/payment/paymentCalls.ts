import { momoCheckout, payosCheckout, vnpayCheckout, zalopayCheckout } from '@chophien/api';
import type { PaymentGateway } from '@chophien/domain';

export const CHECKOUT_CALL: Record<PaymentGateway, typeof momoCheckout> = {
  momo: momoCheckout,
  zalopay: zalopayCheckout,
  vnpay: vnpayCheckout,
  payos: payosCheckout,
};
