import { ADMIN_PATH, ORGANIZATION_STATUS } from '@chophien/domain';
import { SAMPLE_REVIEWED_BUSINESSES } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inAdmin } from '../../../stories/inAdmin';
import { BusinessQueueScreen } from './BusinessQueueScreen';

const meta = {
  title: 'Screens/Business/Queue',
  component: BusinessQueueScreen,
  tags: ['route:/admin'],
  args: {
    businesses: ready({
      items: SAMPLE_REVIEWED_BUSINESSES,
      total: SAMPLE_REVIEWED_BUSINESSES.length,
    }),
    group: ORGANIZATION_STATUS.waiting,
    query: '',
    page: 1,
    onSearch: fn(),
  },
  decorators: [inAdmin(ADMIN_PATH.businesses)],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof BusinessQueueScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ canvas, userEvent, args }) {
    canvas.getByRole('textbox', { name: 'Tìm doanh nghiệp' }).focus();
    await userEvent.keyboard('sen{Enter}');
    await expect(args.onSearch).toHaveBeenCalledWith('sen');
  },
};

export const Loading: Story = { args: { businesses: LOADING } };

export const Empty: Story = { args: { businesses: ready({ items: [], total: 0 }) } };

export const Failed: Story = { args: { businesses: failed() } };
