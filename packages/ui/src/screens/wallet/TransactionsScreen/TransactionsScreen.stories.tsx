import { PATH } from '@chophien/domain';
import { SAMPLE_WALLET, sampleTransactionPage, sampleTransactions } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { expectNoSidewaysScroll, failed, LOADING, ready } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AT_320 } from '../../../stories/viewports';
import { TransactionsScreen } from './TransactionsScreen';

const nothing = ready(sampleTransactionPage([]));
const fromBothBalances = sampleTransactions().find(({ main, promotional }) => main && promotional);

const meta = {
  title: 'Screens/Wallet/Transactions',
  component: TransactionsScreen,
  tags: ['route:/dashboard/transactions'],
  args: {
    wallet: ready(SAMPLE_WALLET),
    transactions: ready({ ...sampleTransactionPage(), total: 47 }),
    filter: {},
    page: 1,
    onFilterChange: fn(),
    onExport: fn(),
    onCloseDetail: fn(),
  },
  decorators: [inShell({ dashboard: PATH.transactions, tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof TransactionsScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ canvas, userEvent, args }) {
    canvas.getByRole('button', { name: 'Bộ lọc' }).focus();
    await userEvent.keyboard('{Enter}');
    (await screen.findByRole('textbox', { name: 'Từ ngày' })).focus();
    await userEvent.paste('1/3/2026');
    screen.getByRole('button', { name: 'Áp dụng' }).focus();
    await userEvent.keyboard('{Enter}');
    await expect(args.onFilterChange).toHaveBeenCalledWith({ from: '2026-03-01' });
  },
};

export const Loading: Story = { args: { wallet: LOADING, transactions: LOADING } };

export const Empty: Story = {
  args: {
    wallet: ready({ ...SAMPLE_WALLET, main_balance: 0, promotional_balance: 0 }),
    transactions: nothing,
  },
};

export const Failed: Story = { args: { wallet: failed(), transactions: failed() } };

export const NoMatchAt320: Story = {
  globals: AT_320,
  args: {
    wallet: ready({ ...SAMPLE_WALLET, main_balance: 1_250_000_000 }),
    transactions: nothing,
    filter: { type: 'commission', balance: 'promotional', from: '2026-01-01', to: '2026-01-31' },
  },
  play: expectNoSidewaysScroll,
};

export const Detail: Story = { args: { detail: fromBothBalances && ready(fromBothBalances) } };
