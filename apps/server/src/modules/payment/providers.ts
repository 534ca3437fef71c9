import { PAYMENT_PROVIDERS, type PaymentGateway, type PaymentProvider } from '@chophien/domain';
import { brokenRule } from '../../platform/http/apiError';
import type { PaymentSettings } from '../../platform/paymentSettings';
import type { Settings } from '../../platform/settings';
import type { Gateway } from './gateways/gateway';
import { momo } from './gateways/momo';
import { payos } from './gateways/payos';
import { vnpay } from './gateways/vnpay';
import { zalopay } from './gateways/zalopay';

const ADAPTERS: { [Name in PaymentGateway]: (account: PaymentSettings[Name]) => Gateway } = {
  momo,
  zalopay,
  vnpay,
  payos,
};

/** In the demo, a simulator stands in for each provider that has no settings. */
export function accountAt<Name extends PaymentProvider>(settings: Settings, name: Name) {
  const real: Partial<PaymentSettings> = settings.payments;
  const simulated: PaymentSettings | undefined = settings.simulatedPayments;
  return real[name] ?? (settings.mode === 'demo' ? simulated?.[name] : undefined);
}

export function gatewayOf<Name extends PaymentGateway>(settings: Settings, name: Name) {
  const account = accountAt(settings, name);
  return account && ADAPTERS[name](account);
}

export function listMethods(settings: Settings) {
  return PAYMENT_PROVIDERS.filter((provider) => accountAt(settings, provider)).map((provider) => ({
    provider,
    simulated: !settings.payments[provider],
  }));
}

export function providerOff() {
  return brokenRule('provider_off', 'Cách thanh toán này đang tạm ngưng. Bạn hãy chọn cách khác.');
}
