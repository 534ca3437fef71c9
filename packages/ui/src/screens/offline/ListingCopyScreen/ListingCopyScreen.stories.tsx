import { sampleListing } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { DIRECTORY, expectNoSidewaysScroll } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { savedCopy } from '../../../stories/savedCopies';
import { AT_320 } from '../../../stories/viewports';
import { ListingCopyScreen } from './ListingCopyScreen';

const meta = {
  title: 'Screens/Offline/Listing copy',
  component: ListingCopyScreen,
  tags: ['route:/tin/:slug'],
  args: { copy: savedCopy(sampleListing(), 3), directory: DIRECTORY },
  decorators: [inShell()],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof ListingCopyScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ canvas }) {
    await expect(canvas.getByText(/^Cần có mạng để xem số/)).toBeVisible();
    await expect(canvas.queryByText(/không kèm số điện thoại/)).toBeNull();
  },
};

export const ExpiredWithoutPhotosAt320: Story = {
  args: { copy: savedCopy(sampleListing({ state: 'expired', images: [], cover: null }), 3) },
  globals: AT_320,
  play: expectNoSidewaysScroll,
};
