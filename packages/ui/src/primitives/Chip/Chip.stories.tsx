import type { Meta, StoryObj } from '@storybook/react-vite';
import { SlidersHorizontal } from 'lucide-react';
import { expect, fn } from 'storybook/test';
import { guide } from '../../stories/guide';
import { Chip } from './Chip';

const meta = {
  title: 'Primitives/Chip',
  component: Chip,
  args: { children: 'Quận 7' },
  parameters: guide({
    summary: 'A compact link, button or removable choice.',
    use: ['For filters and shortcuts in a row.'],
    avoid: ['For the main action: use `Button`.', 'For a plain fact: use `Badge`.'],
    keyboard: {
      Tab: 'Moves to the chip, then to its cross.',
      Enter: 'Follows or presses the focused part.',
    },
  }),
} satisfies Meta<typeof Chip>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Link: Story = { args: { href: '/xe-may', children: 'Xe máy cũ' } };

export const WithIcon: Story = {
  args: { icon: SlidersHorizontal, onPress: fn(), opensDialog: true, children: 'Bộ lọc' },
};

export const OpensDialog: Story = {
  args: { onPress: fn(), opensDialog: true, children: 'Khu vực' },
};

export const Selected: Story = { args: { onPress: fn(), selected: true } };

export const Removable: Story = {
  args: { onPress: fn(), onRemove: fn() },
  async play({ args, canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    await userEvent.tab();
    await expect(canvas.getByRole('button', { name: 'Bỏ Quận 7' })).toHaveFocus();
    await userEvent.keyboard('{Enter}');
    await expect(args.onPress).toHaveBeenCalledOnce();
    await expect(args.onRemove).toHaveBeenCalledOnce();
  },
};
