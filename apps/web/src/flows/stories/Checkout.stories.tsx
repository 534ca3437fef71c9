import { buyBasket, getDeposit, quoteBasket } from '@chophien/api';
import { CHECKOUT, checkoutMachine, MESSAGES, PATH, SECOND_MS } from '@chophien/domain';
import { expect, screen, userEvent } from 'storybook/test';
import { type FlowStory, flowMeta } from '../harness/flowMeta';
import { eventually, fill, find, follow, isAt, press, sees, seesBusy } from '../harness/steps';
import { pin } from '../harness/toolbar';
import {
  chooseVip,
  comeBack,
  leavesFor,
  paidOnce,
  pay,
  reaches,
  topUpBy,
  withShortWallet,
} from './checkoutSteps';

const BUY_PAGE = `${PATH.buyService}/1`;

const meta = {
  ...flowMeta({
    machine: checkoutMachine,
    address: BUY_PAGE,
    summary:
      'Takes any basket, or an open invoice, from its quote to its payment, by the wallet or by a top-up of what is missing. It carries on after a reload, and never charges twice.',
  }),
  title: 'Flows/Checkout',
  tags: ['autodocs', 'machine:checkout'],
};
export default meta;

/** The wallet holds 500.000 đ. No provider's page opens: a top-up is paid after ten seconds. */
export const Explore: FlowStory = {
  args: { prepare: ({ server }) => server.deposits.payAfter(10 * SECOND_MS) },
};

/** A wrong coupon is named and leaves the price alone. A right one lowers it, and the wallet pays. */
export const FromTheWallet: FlowStory = {
  tags: [
    'reaches:choosing',
    'reaches:starting',
    'reaches:quoting',
    'reaches:reviewing',
    'reaches:buying',
    'reaches:invoiced',
    'reaches:paid',
  ],
  globals: pin('user'),
  async play({ flow }) {
    await chooseVip();
    await press('Nhập mã giảm giá');
    await fill('Mã giảm giá', 'SAI');
    await press('Áp dụng mã');
    await sees('Không tìm thấy mã giảm giá này.');
    await press(/^CHAOBAN: giảm 28.000/);

    const buying = flow.server.network.hold(buyBasket);
    await pay('Thanh toán 112.000 đ');
    await seesBusy('Thanh toán 112.000 đ');
    buying.release();
    await paidOnce(flow, 388_000);
  },
};

/** A quote that fails is asked for again. A price that changes after it is shown before any charge. */
export const PriceChanged: FlowStory = {
  tags: ['reaches:unquoted', 'reaches:priceChanged'],
  globals: pin('user'),
  async play({ flow }) {
    flow.server.purchases.terms.rankPercent = 10;
    flow.server.network.setFor(quoteBasket, 'offline');
    await chooseVip();
    await sees(MESSAGES.offline);
    flow.server.network.set('normal');
    await press('Thử lại');

    await find('button', 'Thanh toán 126.000 đ');
    flow.server.purchases.terms.rankPercent = 0;
    await pay('Thanh toán 126.000 đ');
    await sees('Giá đã đổi từ 126.000 đ thành 140.000 đ');
    await expect(flow.server.purchases.invoices).toEqual([]);
  },
};

/** The answer to a purchase is lost, and the page is reloaded. The same request finds its invoice. */
export const AnswerLost: FlowStory = {
  tags: ['reaches:unsure', 'reaches:paid'],
  globals: pin('user'),
  async play({ flow }) {
    flow.server.network.setFor(buyBasket, 'answerLost');
    await chooseVip();
    await pay('Thanh toán 140.000 đ');
    await find('heading', 'Chưa rõ kết quả');

    flow.server.network.set('normal');
    flow.tab.host.reload();
    await paidOnce(flow, 360_000);
  },
};

/** Back from the provider waits, and so does an outage. The top-up then pays for the purchase. */
export const TopUpAndReturn: FlowStory = {
  tags: [
    'reaches:toppingUp.creating',
    'reaches:toppingUp.opening',
    'reaches:toppingUp.leaving',
    'reaches:waiting.asking',
    'reaches:waiting.answered',
    'reaches:waiting.pausing',
    'reaches:finishing',
  ],
  globals: pin('user'),
  args: { prepare: withShortWallet },
  async play({ flow }) {
    await chooseVip();
    await topUpBy(/MoMo/);
    await leavesFor(flow, 'momo');
    flow.skip(CHECKOUT.leavingMs);
    await reaches(flow, 'waiting.pausing');

    flow.server.network.setFor(getDeposit, 'serverErrors');
    flow.server.deposits.end('paid');
    comeBack(flow);
    await sees('Nếu đã trả, bạn đừng trả lần nữa.');

    flow.server.network.set('normal');
    flow.skip(CHECKOUT.pollMs);
    await paidOnce(flow, 0);
    await expect(flow.tab.visited).toHaveLength(1);
  },
};

/** A shortfall under the least top-up is raised to it. The transfer is shown again after a reload. */
export const BankTransfer: FlowStory = {
  tags: ['reaches:waiting.pausing'],
  globals: pin('user'),
  args: { prepare: ({ server }) => void Object.assign(server.purchases.wallet, { main: 137_000 }) },
  async play({ flow }) {
    await chooseVip();
    await sees('Bạn chỉ thiếu 3.000 đ');
    await topUpBy(/VietQR/, '10.000');
    await sees('MB Bank');

    const { number } = flow.tab.page();
    flow.tab.host.reload();
    await eventually(() => expect(flow.tab.page().number).toBe(number + 1));
    await eventually(() => expect(flow.trace.reached).toContain('waiting.answered'));
    await reaches(flow, 'waiting.pausing');
    await sees('MB Bank');
    await expect(flow.server.deposits.all()).toHaveLength(1);
  },
};

/** A declined payment and one that runs out of time each leave the same invoice to pay again. */
export const FailedThenExpired: FlowStory = {
  tags: ['reaches:failed', 'reaches:loadingInvoice', 'reaches:expired'],
  globals: pin('user'),
  args: { prepare: withShortWallet },
  async play({ flow }) {
    await chooseVip();
    await topUpBy(/VNPAY/);
    await leavesFor(flow, 'vnpay');
    flow.server.deposits.end('failed');
    comeBack(flow);
    await press('Thanh toán lại');
    await isAt(flow, BUY_PAGE);

    await topUpBy(/ZaloPay/);
    await leavesFor(flow, 'zalopay');
    flow.server.deposits.end('expired');
    comeBack(flow);
    await find('heading', 'Đã hết hạn thanh toán');
    await expect(flow.server.purchases.invoices).toHaveLength(1);
  },
};

/** Cancelling closes the top-up and the invoice. The choice is still there for a new purchase. */
export const Cancelled: FlowStory = {
  tags: ['reaches:cancelling', 'reaches:cancelled', 'reaches:restarting', 'reaches:cleared'],
  globals: pin('user'),
  args: { prepare: withShortWallet },
  async play({ flow }) {
    await chooseVip();
    await topUpBy(/VietQR/);
    await press('Hủy thanh toán');
    await press('Vẫn hủy');
    await press('Chọn lại');

    await expect(await find('checkbox', 'VIP 2')).toBeChecked();
    const { purchases, deposits } = flow.server;
    await expect([...purchases.invoices, ...deposits.all()].map(({ status }) => status)).toEqual([
      'cancelled',
      'cancelled',
    ]);
  },
};

/** A plan goes through the same machine. Its tab is closed at the provider, and a later visit finishes. */
export const PlanAfterClosedTab: FlowStory = {
  tags: ['reaches:finishing', 'reaches:paid'],
  globals: pin('user'),
  args: { address: PATH.plans, prepare: withShortWallet },
  async play({ flow }) {
    const inDialog = (role: string, name: RegExp) =>
      eventually(() => screen.getByRole(role, { name }));
    await follow('Mua Gói Cơ bản');
    await userEvent.click(await inDialog('radio', /payOS/));
    await userEvent.click(await inDialog('button', /^Nạp 99.000/));
    await leavesFor(flow, 'payos');

    flow.server.deposits.end('paid');
    flow.tab.host.replace(PATH.plans);
    await inDialog('heading', /Thanh toán thành công/);
    await expect(flow.server.purchases.paid()).toHaveLength(1);
  },
};
