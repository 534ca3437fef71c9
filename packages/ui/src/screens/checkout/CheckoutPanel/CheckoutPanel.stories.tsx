import type { Deposit } from '@chophien/domain';
import {
  SAMPLE_DEPOSIT,
  SAMPLE_TRANSFER_ORDER,
  sampleInvoice,
  sampleQuote,
} from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { atFormWidth } from '../../../stories/atFormWidth';
import { checkoutView } from '../../../stories/checkoutViews';
import { OFFLINE } from '../../../stories/fixtures';
import { CheckoutPanel } from './CheckoutPanel';
import type { CheckoutView } from './props';

const meta = {
  title: 'Screens/Checkout/Checkout panel',
  component: CheckoutPanel,
  tags: ['route:/buy-service/:id', 'route:/goi-thanh-vien'],
  args: { checkout: checkoutView(), next: { label: 'Quản lý tin này', url: '/' } },
  decorators: [atFormWidth],
} satisfies Meta<typeof CheckoutPanel>;
export default meta;

type Story = StoryObj<typeof meta>;

const showing = (changes: Partial<CheckoutView>) => ({ checkout: checkoutView(changes) });
const toppingUp = (
  step: CheckoutView['step'],
  status: Deposit['status'],
  changes: Partial<CheckoutView> = {},
) => showing({ step, provider: 'momo', deposit: { ...SAMPLE_DEPOSIT, status }, ...changes });

export const Loading: Story = { args: showing({ step: 'quoting', quote: null }) };

export const Failed: Story = { args: showing({ step: 'unquoted', failure: OFFLINE }) };

export const WalletShort: Story = {
  args: showing({ quote: sampleQuote({ balances: { main: 130_000, promotional: 0 } }) }),
  async play({ canvas, args, userEvent }) {
    const pay = canvas.getByRole('button', { name: /^Nạp 10.000/ });
    pay.focus();
    await userEvent.keyboard('{Enter}');
    await expect(await canvas.findByText('Bạn chưa chọn cách nạp tiền.')).toBeVisible();
    await expect(args.checkout.onPay).not.toHaveBeenCalled();

    await userEvent.keyboard(' ');
    await userEvent.click(pay);
    await expect(args.checkout.onPay).toHaveBeenCalledWith('momo');
  },
};

export const PriceChanged: Story = {
  args: showing({
    step: 'priceChanged',
    formerTotal: 98_000,
    quote: sampleQuote({ coupon: { code: 'CHAOBAN', discount: 26_880 } }),
  }),
};

export const AnswerLost: Story = { args: showing({ step: 'unsure' }) };

export const Waiting: Story = { args: toppingUp('waiting', 'pending') };

export const WaitingForTransfer: Story = {
  args: toppingUp('waiting', 'pending', { transfer: SAMPLE_TRANSFER_ORDER }),
};

export const Paid: Story = { args: showing({ step: 'paid', invoice: sampleInvoice() }) };

export const Declined: Story = { args: toppingUp('failed', 'failed') };

export const Cancelled: Story = { args: toppingUp('cancelled', 'cancelled') };

export const Expired: Story = {
  args: toppingUp('expired', 'paid', { invoice: sampleInvoice({ status: 'expired' }) }),
};
