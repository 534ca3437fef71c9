import { FAILURE_CODE, MESSAGES, PATH } from '@chophien/domain';
import { SAMPLE_SITE_CONFIG, sampleInvoice, sampleInvoices } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, within } from 'storybook/test';
import {
  awkwardListings,
  expectNoSidewaysScroll,
  failed,
  LOADING,
  ready,
} from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AT_320 } from '../../../stories/viewports';
import { InvoiceScreen } from './InvoiceScreen';

const [, paid = sampleInvoice()] = sampleInvoices();

const meta = {
  title: 'Screens/Invoice/Invoice',
  component: InvoiceScreen,
  tags: ['route:/dashboard/invoices'],
  args: {
    invoice: ready(paid),
    issuer: SAMPLE_SITE_CONFIG,
    listHref: PATH.invoices,
    edit: null,
    busy: false,
    failure: null,
    onEdit: fn(),
    onPrint: fn(),
    onCancel: fn(),
  },
  decorators: [inShell({ dashboard: PATH.invoices, tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof InvoiceScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ args, canvas, userEvent }) {
    canvas.getByRole('button', { name: 'In hóa đơn' }).focus();
    await userEvent.keyboard('{Enter}');
    await expect(args.onPrint).toHaveBeenCalledOnce();
    await expect(canvas.getByText(/không phải hóa đơn điện tử/)).toBeVisible();
  },
};

export const Cancelling: Story = {
  args: { invoice: ready(sampleInvoice({ status: 'open' })), edit: 'cancel' },
  async play({ args, userEvent }) {
    const dialog = within(await screen.findByRole('dialog'));
    dialog.getByRole('button', { name: 'Hủy hóa đơn' }).focus();
    await userEvent.keyboard('{Enter}');
    await expect(args.onCancel).toHaveBeenCalledOnce();
  },
};

export const Expired: Story = {
  args: { invoice: ready(sampleInvoice({ status: 'expired', daysAgo: 9 })) },
};

export const RefundedAt320: Story = {
  globals: AT_320,
  args: {
    invoice: ready(
      sampleInvoice({ status: 'refunded', daysAgo: 3, title: awkwardListings().longest.title }),
    ),
  },
  play: expectNoSidewaysScroll,
};

export const Loading: Story = { args: { invoice: LOADING } };

export const Failed: Story = { args: { invoice: failed() } };

export const NotFound: Story = {
  args: { invoice: failed({ code: FAILURE_CODE.notFound, message: MESSAGES.notFound }) },
};
