import { DEFAULT_PLANS } from '@chophien/domain';
import { SAMPLE_ALLOWANCES, sampleMembership } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { PlansScreen } from './PlansScreen';

const meta = {
  title: 'Screens/Checkout/Plans',
  component: PlansScreen,
  tags: ['route:/goi-thanh-vien'],
  args: { plans: ready({ items: DEFAULT_PLANS }) },
  decorators: [inShell({ account: 'user' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof PlansScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  args: { own: { memberships: [sampleMembership()], allowances: SAMPLE_ALLOWANCES } },
};

export const Loading: Story = { args: { plans: LOADING } };

export const Empty: Story = { args: { plans: ready({ items: [] }) } };

export const Failed: Story = { args: { plans: failed() } };
