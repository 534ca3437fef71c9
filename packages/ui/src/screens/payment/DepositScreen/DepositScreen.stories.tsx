import { DEPOSIT_MESSAGES, PATH } from '@chophien/domain';
import { SAMPLE_DEPOSITS, SAMPLE_PAYMENT_METHODS } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { expectNoSidewaysScroll, failed, LOADING, ready } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AT_320 } from '../../../stories/viewports';
import { DepositScreen } from './DepositScreen';

const meta = {
  title: 'Screens/Payment/Deposit',
  component: DepositScreen,
  tags: ['route:/dashboard/deposit'],
  args: {
    methods: ready(SAMPLE_PAYMENT_METHODS),
    balance: 1_250_000,
    history: ready({ items: SAMPLE_DEPOSITS, total: 46 }),
    page: 1,
    busy: false,
    failure: null,
    onDeposit: fn(),
  },
  decorators: [inShell({ dashboard: PATH.deposit, tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof DepositScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ args, canvas, userEvent }) {
    const amount = canvas.getByRole('textbox', { name: 'Số tiền nạp' });
    await userEvent.clear(amount);
    await userEvent.keyboard('5k{Enter}');
    await expect(await canvas.findByText(DEPOSIT_MESSAGES.tooSmall)).toBeVisible();
    await expect(args.onDeposit).not.toHaveBeenCalled();

    await userEvent.clear(amount);
    await userEvent.keyboard('1tr5{Enter}');
    await expect(canvas.getByText('2.750.000 đ')).toBeVisible();
    await expect(args.onDeposit).toHaveBeenCalledWith(1_500_000, 'momo');
  },
};

export const Loading: Story = { args: { methods: LOADING, history: LOADING, balance: undefined } };

export const Empty: Story = { args: { balance: 0, history: ready({ items: [], total: 0 }) } };

export const Failed: Story = { args: { methods: failed(), history: failed() } };

export const GatewayDownAt320: Story = {
  globals: AT_320,
  args: {
    failure: {
      code: 'provider_unavailable',
      message:
        'Chưa kết nối được với Ví MoMo. Bạn chưa bị trừ tiền; hãy thử lại hoặc chọn cách khác.',
    },
  },
  play: expectNoSidewaysScroll,
};
