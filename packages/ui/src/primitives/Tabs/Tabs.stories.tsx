import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn, waitFor } from 'storybook/test';
import { expectNoSidewaysScroll } from '../../stories/fixtures';
import { guide } from '../../stories/guide';
import { AT_320 } from '../../stories/viewports';
import { Tabs } from './Tabs';

const meta = {
  title: 'Primitives/Tabs',
  component: Tabs,
  args: {
    label: 'Trạng thái tin đăng',
    tabs: [
      { id: 'active', label: 'Đang hiển thị', count: 12 },
      { id: 'waiting', label: 'Chờ duyệt', count: 1 },
      { id: 'hidden', label: 'Đã ẩn', count: 0 },
      { id: 'rejected', label: 'Bị từ chối', count: 2 },
      { id: 'expired', label: 'Hết hạn', count: 1284 },
    ],
    value: 'active',
    onChange: fn(),
    children: null,
  },
  render: function Stateful(args) {
    const [value, setValue] = useState(args.value);
    return (
      <Tabs
        {...args}
        value={value}
        onChange={(next) => {
          setValue(next);
          args.onChange(next);
        }}
      >
        Các tin trong mục “{args.tabs.find(({ id }) => id === value)?.label}”.
      </Tabs>
    );
  },
  parameters: guide({
    summary:
      'Shows one of several views of the same thing. Tabs that do not fit scroll within their row, and the open one is kept in view.',
    use: [
      'To divide a list by state, with a count for each.',
      'With the open tab kept in the address, so that "back" returns to it.',
    ],
    avoid: ['For steps in order: use `Stepper`.', 'For filters that combine: use `Chip`.'],
    keyboard: {
      Tab: 'Moves to the open tab, then into its content.',
      'Left, Right': 'Opens the previous or next tab.',
      'Home, End': 'Opens the first or last tab.',
    },
  }),
} satisfies Meta<typeof Tabs<string>>;
export default meta;

type Story = StoryObj<typeof meta>;

export const WithCounts: Story = {};

export const WithoutCounts: Story = {
  args: {
    label: 'Tin đăng',
    value: 'figures',
    tabs: [
      { id: 'figures', label: 'Thống kê' },
      { id: 'history', label: 'Lịch sử' },
    ],
  },
};

export const LastTabAt320: Story = {
  args: { value: 'expired' },
  globals: AT_320,
  async play({ canvas }) {
    const tab = await canvas.findByRole('tab', { name: 'Hết hạn 1.284' });
    await waitFor(() =>
      expect(tab.getBoundingClientRect().right).toBeLessThanOrEqual(innerWidth + 1),
    );
    await expectNoSidewaysScroll();
  },
};

export const Keyboard: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.keyboard('{Tab}{ArrowRight}');
    await expect(args.onChange).toHaveBeenLastCalledWith('waiting');
    await userEvent.keyboard('{End}{Tab}');
    await expect(canvas.getByRole('tabpanel', { name: /Hết hạn/ })).toHaveFocus();
  },
};
