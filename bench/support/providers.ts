import { startSimulators } from '../../apps/server/src/modules/delivery';
import { startPaymentSimulators } from '../../apps/server/src/modules/payment';
import { openContext } from '../../apps/server/src/platform/context';
import { readSettings } from '../../apps/server/src/platform/settings';

type Senders = Awaited<ReturnType<typeof startSimulators>>['senders'];
type Accounts = Awaited<ReturnType<typeof startPaymentSimulators>>['settings'];

function settingsFor(
  { smtp, esms }: Senders,
  { url, momo, zalopay, vnpay, payos, vietqr }: Accounts,
) {
  const { auth, host, port } = smtp.server;
  return {
    SMTP_URL: `smtp://${auth.user}:${auth.pass}@${host}:${port}`,
    MAIL_FROM: smtp.from,
    ESMS_URL: esms.url,
    ESMS_API_KEY: esms.apiKey,
    ESMS_SECRET_KEY: esms.secretKey,
    ESMS_BRANDNAME: esms.brandname,
    MOMO_URL: momo.url,
    MOMO_PARTNER_CODE: momo.partnerCode,
    MOMO_ACCESS_KEY: momo.accessKey,
    MOMO_SECRET_KEY: momo.secretKey,
    ZALOPAY_URL: zalopay.url,
    ZALOPAY_APP_ID: String(zalopay.appId),
    ZALOPAY_KEY1: zalopay.key1,
    ZALOPAY_KEY2: zalopay.key2,
    VNPAY_PAY_URL: url + vnpay.payUrl,
    VNPAY_QUERY_URL: vnpay.queryUrl,
    VNPAY_TMN_CODE: vnpay.tmnCode,
    VNPAY_HASH_SECRET: vnpay.hashSecret,
    PAYOS_URL: payos.url,
    PAYOS_CLIENT_ID: payos.clientId,
    PAYOS_API_KEY: payos.apiKey,
    PAYOS_CHECKSUM_KEY: payos.checksumKey,
    BANK_ACCOUNTS: JSON.stringify(vietqr.accounts),
    SEPAY_WEBHOOK_SECRET: vietqr.sepaySecret ?? '',
  };
}

/**
 * Runs the simulators in this process, with their books in a database of their own, so that they
 * outlive the site. With their `settings`, a production server takes them for the real providers.
 */
export async function startProviders(databaseUrl: string, sitePort: number) {
  const context = await openContext(
    readSettings({ DATABASE_URL: databaseUrl, PORT: String(sitePort) }),
  );
  const messages = await startSimulators(context);
  const payments = await startPaymentSimulators(context, { siteListens: true });

  return {
    settings: settingsFor(messages.senders, payments.settings),
    messages,
    payments,
    async stop() {
      await Promise.all([messages.close(), payments.close()]);
      await context.close();
    },
  };
}

export type Providers = Awaited<ReturnType<typeof startProviders>>;
