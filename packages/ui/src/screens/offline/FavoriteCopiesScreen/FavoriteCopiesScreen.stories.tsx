import { formatMoment } from '@chophien/domain';
import { sampleListings } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inShell } from '../../../stories/inShell';
import { savedCopy } from '../../../stories/savedCopies';
import { FavoriteCopiesScreen } from './FavoriteCopiesScreen';

const meta = {
  title: 'Screens/Offline/Favorite copies',
  component: FavoriteCopiesScreen,
  tags: ['route:/account/favorite'],
  args: { copies: sampleListings({ count: 3 }).map(savedCopy), missing: 0, hasViewed: true },
  decorators: [inShell({ tabBar: 'favorites' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof FavoriteCopiesScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ args, canvas }) {
    const oldest = formatMoment(args.copies.at(-1)?.savedAt ?? '');
    await expect(canvas.getByText(`Bản lưu trên máy từ ${oldest}`)).toBeVisible();
  },
};

export const SomeMissing: Story = { args: { missing: 24 } };

export const Empty: Story = { args: { copies: [] } };
