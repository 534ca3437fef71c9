import { type Deposit, PATH } from '@chophien/domain';
import {
  SAMPLE_BANKS,
  SAMPLE_DEPOSIT,
  SAMPLE_PAYMENT_METHODS,
  SAMPLE_TRANSFER_ORDER,
} from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { DepositStatusScreen } from './DepositStatusScreen';

const standing = (changes: Partial<Deposit>) => ({
  deposit: ready({ ...SAMPLE_DEPOSIT, ...changes }),
});

const meta = {
  title: 'Screens/Payment/DepositStatus',
  component: DepositStatusScreen,
  tags: ['route:/dashboard/deposit'],
  args: {
    ...standing({}),
    methods: ready(SAMPLE_PAYMENT_METHODS),
    transfer: ready(SAMPLE_TRANSFER_ORDER),
    banks: SAMPLE_BANKS,
    busy: null,
    failure: null,
    onPay: fn(),
    onCancel: fn(),
    onBankChange: fn(),
  },
  decorators: [inShell({ dashboard: PATH.deposit, tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof DepositStatusScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

/** The money is in the wallet. */
export const Full: Story = {
  args: standing({ status: 'paid', paid_at: '2026-03-12T02:57:00.000Z' }),
};

/** No way to pay has been picked yet. */
export const Empty: Story = { args: standing({ provider: null }) };

export const Loading: Story = { args: { deposit: LOADING } };

export const Failed: Story = { args: { deposit: failed() } };

export const Waiting: Story = {
  async play({ args, canvas, userEvent }) {
    await expect(canvas.queryByRole('button', { name: /^Thanh toán/ })).toBeNull();
    canvas.getByRole('button', { name: 'Tôi chưa thanh toán' }).focus();
    await userEvent.keyboard('{Enter}{Tab}{Tab}{ArrowDown}{Tab}{Enter}');
    await expect(args.onPay).toHaveBeenCalledWith('zalopay');
  },
};

export const AwaitingTransfer: Story = { args: standing({ provider: 'vietqr' }) };

export const UnderReview: Story = { args: standing({ provider: 'vietqr', under_review: true }) };

export const Declined: Story = { args: standing({ status: 'failed' }) };

export const Cancelled: Story = { args: standing({ status: 'cancelled' }) };

export const Expired: Story = { args: standing({ status: 'expired' }) };
