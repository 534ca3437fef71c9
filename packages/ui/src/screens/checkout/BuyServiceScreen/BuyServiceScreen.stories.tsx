import { type BasketItem, DEFAULT_SERVICES, SERVICE, SERVICE_QUESTIONS } from '@chophien/domain';
import { sampleListingServices, sampleQuote } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { checkoutView } from '../../../stories/checkoutViews';
import {
  awkwardListings,
  expectNoSidewaysScroll,
  failed,
  LOADING,
  ready,
} from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AT_320 } from '../../../stories/viewports';
import { BuyServiceScreen } from './BuyServiceScreen';

const orderOf = (
  items: BasketItem[],
  checkout = checkoutView({ quote: sampleQuote({ items }) }),
) => ({
  items,
  checkout,
  pushUps: DEFAULT_SERVICES.find(({ id }) => id === SERVICE.pushUp),
  onItemsChange: fn(),
  vipDays: { busy: false, failure: null, onSpend: fn() },
});

const meta = {
  title: 'Screens/Checkout/Buy services',
  component: BuyServiceScreen,
  tags: ['route:/buy-service/:id'],
  args: {
    offer: ready(sampleListingServices()),
    order: orderOf([{ service_id: SERVICE.vip2, days: 7 }]),
    questions: SERVICE_QUESTIONS,
  },
  decorators: [inShell({ account: 'user', tabBar: false })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof BuyServiceScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ canvas, args, userEvent }) {
    await expect(canvas.getByRole('article')).toHaveTextContent('VIP 2');
    canvas.getByRole('checkbox', { name: 'VIP S' }).focus();
    await userEvent.keyboard(' ');
    await expect(args.order?.onItemsChange).toHaveBeenCalledWith([
      { service_id: SERVICE.vipS, days: 7 },
    ]);
  },
};

export const Loading: Story = { args: { offer: LOADING } };

export const Failed: Story = { args: { offer: failed() } };

export const Empty: Story = {
  args: { order: orderOf([], checkoutView({ step: 'choosing', quote: null })) },
};

export const Unavailable: Story = {
  args: { offer: ready({ ...sampleListingServices(), unavailable_reason: 'Tin đang chờ duyệt.' }) },
};

export const JobBeyondTheQuota: Story = {
  tags: ['route:/buy-job-service/:id'],
  globals: AT_320,
  args: {
    offer: ready({
      ...sampleListingServices(awkwardListings().job),
      required_service_id: SERVICE.jobDisplay,
    }),
    order: orderOf([
      { service_id: SERVICE.jobDisplay, days: 30 },
      { service_id: SERVICE.jobTop, days: 30 },
    ]),
  },
  play: expectNoSidewaysScroll,
};
