import { ADMIN_PATH } from '@chophien/domain';
import { sampleRevenue } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inAdmin } from '../../../stories/inAdmin';
import { RevenueScreen } from './RevenueScreen';

const meta = {
  title: 'Screens/Invoice/Revenue',
  component: RevenueScreen,
  tags: ['route:/admin'],
  args: { revenue: ready(sampleRevenue()), span: '30d' },
  decorators: [inAdmin(ADMIN_PATH.revenue)],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof RevenueScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {};

export const Loading: Story = { args: { revenue: LOADING } };

const NOTHING = { invoices: 0, sales: 0, promotional: 0, refunded: 0, vat: 0, net: 0 };

export const Empty: Story = {
  args: { revenue: ready({ span: '30d', points: [], services: [], ...NOTHING }) },
};

export const Failed: Story = { args: { revenue: failed() } };
