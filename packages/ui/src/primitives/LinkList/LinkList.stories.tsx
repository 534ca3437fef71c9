import { PATH } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { CirclePlus, Heart } from 'lucide-react';
import { expect } from 'storybook/test';
import { guide } from '../../stories/guide';
import { LinkList } from './LinkList';

const meta = {
  title: 'Primitives/LinkList',
  component: LinkList,
  args: {
    items: [
      { label: 'Quận 1', url: '/o-to/ho-chi-minh/quan-1', detail: '86' },
      { label: 'Quận 7', url: '/o-to/ho-chi-minh/quan-7', current: true },
    ],
  },
  parameters: guide({
    summary: 'Rows of links, each as wide as the list.',
    use: ['In a `Dropdown`, a side column or a menu page.'],
    avoid: ['For a few shortcuts in a row: use `Chip`.'],
    keyboard: { Tab: 'Moves from row to row.' },
  }),
} satisfies Meta<typeof LinkList>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Compact: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.tab();
    await expect(canvas.getByRole('link', { current: true })).toHaveFocus();
  },
};

export const Large: Story = {
  args: {
    size: 'large',
    items: [
      { label: 'Tin đã lưu', url: PATH.favorites, icon: Heart },
      { label: 'Đăng tin', url: PATH.post, icon: CirclePlus },
    ],
  },
};
