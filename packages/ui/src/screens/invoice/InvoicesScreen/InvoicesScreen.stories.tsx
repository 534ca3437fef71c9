import { PATH } from '@chophien/domain';
import { sampleInvoiceCounts, sampleInvoices, sampleInvoiceTotals } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { expectNoSidewaysScroll, failed, LOADING, ready } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AT_320 } from '../../../stories/viewports';
import { InvoicesScreen } from './InvoicesScreen';

const none = ready({ items: [], total: 0 });

const meta = {
  title: 'Screens/Invoice/Invoices',
  component: InvoicesScreen,
  tags: ['route:/dashboard/invoices'],
  args: {
    invoices: ready({ items: sampleInvoices(), total: 6 }),
    totals: ready(sampleInvoiceTotals()),
    counts: ready(sampleInvoiceCounts()),
    view: { page: 1 },
    onViewChange: fn(),
  },
  decorators: [inShell({ dashboard: PATH.invoices, tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof InvoicesScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ args, canvas, userEvent }) {
    canvas.getByRole('button', { name: 'Chọn ngày' }).focus();
    await userEvent.keyboard('{Enter}');
    (await screen.findByRole('textbox', { name: /Từ ngày/ })).focus();
    await userEvent.paste('1/3/2026');
    await userEvent.click(screen.getByRole('button', { name: 'Lọc hóa đơn' }));
    await expect(args.onViewChange).toHaveBeenCalledWith({ from: '2026-03-01', page: 1 });
  },
};

export const Loading: Story = { args: { invoices: LOADING, totals: LOADING, counts: LOADING } };

export const Empty: Story = {
  args: {
    invoices: none,
    totals: ready(sampleInvoiceTotals([])),
    counts: ready(sampleInvoiceCounts([])),
  },
};

export const Failed: Story = { args: { invoices: failed(), totals: failed(), counts: failed() } };

export const NoMatchAt320: Story = {
  globals: AT_320,
  args: { invoices: none, view: { page: 1, status: 'open', from: '2026-01-01', to: '2026-01-31' } },
  play: expectNoSidewaysScroll,
};
