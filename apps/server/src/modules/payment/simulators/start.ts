import { PAYMENT_GATEWAYS, type PaymentGateway } from '@chophien/domain';
import { eq, sum } from 'drizzle-orm';
import { Hono } from 'hono';
import type { Context } from '../../../platform/context';
import { LOOPBACK, serveLocally } from '../../../platform/serveLocally';
import { SIMULATOR_PATH } from '../banks';
import { paymentRoutes } from '../routes';
import { simulatedPayments } from '../tables';
import { MAIN_ACCOUNT, settingsFor } from './accounts';
import { createCourier, type Delivery } from './courier';
import { simulateMomo } from './momo';
import { type Outcome, simulatorPages } from './pages';
import { simulatePayos } from './payos';
import { simulateSepay } from './sepay';
import { simulateVnpay } from './vnpay';
import { simulateZalopay } from './zalopay';

const API_PATHS: Record<PaymentGateway, RegExp> = {
  momo: /^\/v2\/gateway\//,
  zalopay: /^\/v2\/(create|query)$/,
  vnpay: /^\/merchant_webapi\//,
  payos: /^\/v2\/payment-requests/,
};

/**
 * Starts a stand-in for each way to pay. Their `settings` go in as `simulatedPayments`. They call
 * back the site's own port if `siteListens`; otherwise they serve its payment routes themselves.
 */
export async function startPaymentSimulators(context: Context, { siteListens = false } = {}) {
  const gateways = {
    momo: simulateMomo(context),
    zalopay: simulateZalopay(context),
    vnpay: simulateVnpay(context),
    payos: simulatePayos(context),
  };
  const site = siteListens ? undefined : await serveLocally(paymentRoutes(context));
  const courier = createCourier(
    context,
    { ...gateways, sepay: simulateSepay(context) },
    () => site?.url ?? `http://${LOOPBACK}:${context.settings.port}`,
  );
  if (siteListens) courier.resume();

  const down = new Set<PaymentGateway>();
  const app = new Hono().use(async (c, next) => {
    const isDown = [...down].some((name) => API_PATHS[name].test(c.req.path));
    return isDown ? c.text('Service Unavailable', 503) : next();
  });
  for (const name of PAYMENT_GATEWAYS) app.route('/', gateways[name].app);
  const http = await serveLocally(app.route('/', simulatorPages(context, gateways, courier)));

  /** Sends a page's form, and answers where the browser would go next. */
  async function submit(url: string, form: Record<string, string>) {
    const body = new URLSearchParams(form);
    const response = await fetch(url, { method: 'POST', body, redirect: 'manual' });
    const [next, text] = [response.headers.get('Location'), await response.text()];
    if (!next) throw new Error(`The simulator answered ${response.status}: ${text}`);
    return next;
  }

  return {
    settings: settingsFor(http.url),
    /** The gateways in here answer the server with 503. */
    down,
    waiting: courier.waiting,
    release: courier.release,

    /** Acts as the payer. Answers the return address, or false if the order is over already. */
    async pay(payUrl: string, outcome: Outcome = 'paid', delivery: Delivery = 'now') {
      const page = await fetch(http.url + payUrl);
      await page.text();
      const next = await submit(page.url, { outcome, delivery });
      return !next.startsWith(SIMULATOR_PATH) && next;
    },

    async transfer(
      transfer: { amount: number; content: string; account?: string },
      delivery: Delivery = 'now',
    ): Promise<void> {
      const { amount, content, account = MAIN_ACCOUNT.account_number } = transfer;
      const form = { amount: String(amount), content, account, delivery };
      await submit(`${http.url}${SIMULATOR_PATH}/bank`, form);
    },

    /** All that payers have really paid. */
    async takings(): Promise<number> {
      const [paid] = await context
        .db()
        .select({ total: sum(simulatedPayments.amount) })
        .from(simulatedPayments)
        .where(eq(simulatedPayments.status, 'paid'));
      return Number(paid?.total ?? 0);
    },

    reset() {
      down.clear();
      courier.stop();
    },

    async close() {
      courier.stop();
      await Promise.all([http.close(), site?.close()]);
    },
  };
}
