import {
  type Balances,
  type Basket,
  fitCoupon,
  INSUFFICIENT_FUNDS,
  INVOICE_REFUSAL,
  type Invoice,
  normalizeCouponCode,
  SERVICE_REFUSAL,
  serviceFlag,
  splitPayment,
} from '@chophien/domain';
import {
  SAMPLE_COUPON,
  SAMPLE_SELF,
  sampleInvoice,
  sampleListing,
  sampleListingServices,
  sampleQuote,
} from '@chophien/domain/samples';
import {
  buyBasket,
  cancelInvoice,
  getAccount,
  getFittingCoupons,
  getInvoice,
  getListingServices,
  payInvoice,
  quoteBasket,
} from '../../contract/calls';
import { examples } from '../examples';
import { mock, refusal } from '../mock';

const refuse = (code: string, message: string) => refusal(400, { code, message });

/** One wallet with its invoices, priced by the real rule. It knows one coupon, `SAMPLE_COUPON`. */
export function purchasesScenario() {
  const wallet: Balances = { main: 500_000, promotional: 0 };
  const terms = { rankPercent: 0 };
  const invoices: Invoice[] = [];
  const requests = new Map<string, { content: string; invoice: Invoice }>();

  const find = (id: number | null) => invoices.find((invoice) => invoice.id === id);
  const paid = () => invoices.filter(({ status }) => status === 'paid');

  /** Undefined when its coupon is unknown. */
  function pricingOf({ items, coupon_code }: Basket) {
    const plain = { items, ...terms, balances: { ...wallet } };
    if (!coupon_code) return plain;
    const lines = sampleQuote(plain).lines.map((line) => ({ ...line, amount: line.total }));
    const fit = fitCoupon(SAMPLE_COUPON, lines);
    if (!fit.ok || normalizeCouponCode(coupon_code) !== SAMPLE_COUPON.code) return undefined;
    return { ...plain, coupon: { code: SAMPLE_COUPON.code, discount: fit.discount } };
  }
  const unknownCoupon = () => refuse('coupon_unknown', 'Không tìm thấy mã giảm giá này.');

  /** Pays an open invoice, if the wallet is enough. */
  function settle(invoice: Invoice | undefined): void {
    if (invoice?.status !== 'open') return;
    const { main, promotional, shortfall } = splitPayment(wallet, invoice.total);
    if (shortfall > 0) return;
    wallet.main -= main;
    wallet.promotional -= promotional;
    invoice.status = 'paid';
    invoice.points = Math.floor(main / 1000);
  }

  const handlers = [
    mock.answers(getAccount, (input) => {
      const account = examples.getAccount(input);
      const balances = { main_balance: wallet.main, promotional_balance: wallet.promotional };
      return account && { ...account, ...balances, user_type_id: SAMPLE_SELF.user_type_id };
    }),
    mock.answers(getListingServices, ({ id }) => {
      const services = paid()
        .flatMap(({ lines }) => lines)
        .reduce((flags, line) => flags | serviceFlag(line.service_id), 0);
      const allowances = { push_up: 0, extra_listing: 0, vip_day: 0 };
      return { ...sampleListingServices(sampleListing({ id, services })), allowances };
    }),
    mock.answers(getFittingCoupons, ({ lines }) => {
      const fit = fitCoupon(SAMPLE_COUPON, lines);
      const items = fit.ok ? [{ ...SAMPLE_COUPON, discount: fit.discount }] : [];
      return { items, total: items.length };
    }),
    mock.answers(quoteBasket, (basket) => {
      const pricing = pricingOf(basket);
      return pricing ? sampleQuote(pricing) : unknownCoupon();
    }),
    mock.answers(buyBasket, ({ request_id, expected_total, ...basket }) => {
      const content = JSON.stringify(basket);
      const earlier = requests.get(request_id);
      if (earlier?.content === content) return earlier.invoice;
      if (earlier) return refuse(SERVICE_REFUSAL.requestReused, 'Mã yêu cầu này đã được dùng.');

      const pricing = pricingOf(basket);
      if (!pricing) return unknownCoupon();
      const invoice = sampleInvoice({ ...pricing, id: invoices.length + 1, status: 'open' });
      if (invoice.total !== expected_total) {
        return refuse(SERVICE_REFUSAL.priceChanged, 'Giá đã thay đổi.');
      }
      invoices.push(invoice);
      requests.set(request_id, { content, invoice });
      settle(invoice);
      return invoice;
    }),
    mock.answers(getInvoice, ({ id }) => find(id)),
    mock.answers(payInvoice, ({ id }) => {
      const invoice = find(id);
      settle(invoice);
      if (!invoice || invoice.status === 'paid') return invoice;
      return invoice.status === 'open'
        ? refuse(INSUFFICIENT_FUNDS, 'Số dư không đủ.')
        : refuse(INVOICE_REFUSAL.notOpen, 'Hóa đơn này không còn chờ thanh toán.');
    }),
    mock.answers(cancelInvoice, ({ id }) => {
      const invoice = find(id);
      if (invoice?.status !== 'open') {
        return refuse(INVOICE_REFUSAL.notOpen, 'Hóa đơn này không còn chờ thanh toán.');
      }
      invoice.status = 'cancelled';
      return invoice;
    }),
  ];

  return {
    handlers,
    /** Stories may change these two. */
    wallet,
    terms,
    invoices,
    paid,
    settle: (invoiceId: number | null) => settle(find(invoiceId)),
  };
}

export type PurchasesScenario = ReturnType<typeof purchasesScenario>;
