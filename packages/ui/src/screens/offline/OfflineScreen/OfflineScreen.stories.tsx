import { sampleListings } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { inShell } from '../../../stories/inShell';
import { savedCopy } from '../../../stories/savedCopies';
import { OfflineScreen } from './OfflineScreen';

const meta = {
  title: 'Screens/Offline/Offline',
  component: OfflineScreen,
  args: {
    favoriteCount: 12,
    viewed: sampleListings({ count: 3 }).map(savedCopy),
    loggedIn: true,
    onRetry: fn(),
  },
  decorators: [inShell({ account: 'unknown' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof OfflineScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {};

export const Empty: Story = {
  args: { favoriteCount: 0, viewed: [], loggedIn: false },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Thử lại' }));
    await expect(args.onRetry).toHaveBeenCalledOnce();
  },
};
