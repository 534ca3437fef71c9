import { ADMIN_PATH, DEFAULT_PLANS } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inAdmin } from '../../../stories/inAdmin';
import { AdminPlansScreen } from './AdminPlansScreen';

const meta = {
  title: 'Screens/Plan/AdminPlans',
  component: AdminPlansScreen,
  tags: ['route:/admin'],
  args: {
    plans: ready(DEFAULT_PLANS.map((plan, index) => ({ ...plan, is_on_sale: index < 2 }))),
    edit: null,
    busy: false,
    failure: null,
    onEdit: fn(),
    onSave: fn(),
  },
  decorators: [inAdmin(ADMIN_PATH.plans)],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof AdminPlansScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {};

export const Editing: Story = {
  args: { edit: DEFAULT_PLANS[0] },
  async play({ args, userEvent }) {
    await userEvent.clear(await screen.findByRole('textbox', { name: 'Ngày VIP' }));
    await userEvent.click(screen.getByRole('button', { name: 'Lưu gói' }));
    await expect(args.onSave).toHaveBeenCalledWith(
      expect.objectContaining({ price: 199_000, push_ups: 15, vip_days: 0 }),
    );
  },
};

export const Loading: Story = { args: { plans: LOADING } };

export const Failed: Story = { args: { plans: failed() } };
