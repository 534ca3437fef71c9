import { PATH } from '@chophien/domain';
import { SAMPLE_PAYMENT_METHODS } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { BankPaymentScreen } from './BankPaymentScreen';

const meta = {
  title: 'Screens/Payment/BankPayment',
  component: BankPaymentScreen,
  tags: ['route:/dashboard/bank-payment'],
  args: {
    balances: ready({ main: 1_250_000, promotional: 40_000 }),
    methods: ready(SAMPLE_PAYMENT_METHODS),
    menu: [
      { label: 'Lịch sử giao dịch', url: PATH.transactions },
      { label: 'Hóa đơn', url: PATH.invoices },
    ],
    checking: false,
    busy: false,
    failure: null,
    onCheck: fn(),
    onDeposit: fn(),
  },
  decorators: [inShell({ dashboard: PATH.deposit, tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof BankPaymentScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ args, canvas, userEvent }) {
    canvas.getByRole('button', { name: 'Cập nhật số dư' }).focus();
    await userEvent.keyboard('{Enter}{Tab}{ArrowRight}{Tab}{Enter}');
    await expect(args.onCheck).toHaveBeenCalledOnce();
    await expect(args.onDeposit).toHaveBeenCalledWith(500_000, 'payos');
  },
};

export const Loading: Story = { args: { balances: LOADING, methods: LOADING } };

/** No bank is switched on. */
export const Empty: Story = {
  args: { balances: ready({ main: 0, promotional: 0 }), methods: ready([]) },
};

export const Failed: Story = { args: { balances: failed() } };
