import { ADMIN_PATH } from '@chophien/domain';
import { sampleStreetsToReview } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inAdmin } from '../../../stories/inAdmin';
import { ProposedStreetsScreen } from './ProposedStreetsScreen';

const succeeds = () => fn(async () => null);

const meta = {
  title: 'Screens/Moderation/Streets',
  component: ProposedStreetsScreen,
  tags: ['route:/admin'],
  args: {
    page: 1,
    streets: ready({ items: sampleStreetsToReview(), total: 2 }),
    onDecide: succeeds(),
  },
  decorators: [inAdmin(ADMIN_PATH.streets, 'moderator')],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof ProposedStreetsScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ args, canvas, userEvent }) {
    canvas.getAllByRole('button', { name: 'Duyệt' })[0]?.focus();
    await userEvent.keyboard('{Enter}');
    await userEvent.clear(await screen.findByRole('textbox', { name: 'Tên đường' }));
    await userEvent.paste('Nguyễn Văn Quỳ');
    await userEvent.keyboard('{Enter}');
    await expect(args.onDecide).toHaveBeenCalledWith({
      id: 1,
      approve: true,
      name: 'Nguyễn Văn Quỳ',
    });
  },
};

export const Loading: Story = { args: { streets: LOADING } };

export const Empty: Story = { args: { streets: ready({ items: [], total: 0 }) } };

export const Failed: Story = { args: { streets: failed() } };
