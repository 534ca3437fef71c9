import { PATH } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { guide } from '../../stories/guide';
import { AT_320, ON_PHONE } from '../../stories/viewports';
import { TabBar } from './TabBar';

const meta = {
  title: 'Components/TabBar',
  component: TabBar,
  args: { current: 'home', favoriteCount: 3 },
  globals: ON_PHONE,
  parameters: guide({
    summary: 'The five main places, pinned to the bottom below 990 px.',
    use: ["In `AppShell`'s `tabBar` slot."],
    avoid: ['On a screen that has an `ActionBar`.'],
    keyboard: { Tab: 'Moves from tab to tab.' },
  }),
} satisfies Meta<typeof TabBar>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Home: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    await expect(canvas.getByRole('link', { current: 'page' })).toHaveFocus();
    await expect(canvas.getByRole('link', { name: 'Đã lưu 3 tin' })).toHaveAttribute(
      'href',
      PATH.favorites,
    );
  },
};

export const At320: Story = { globals: AT_320, args: { current: 'favorites', favoriteCount: 500 } };
