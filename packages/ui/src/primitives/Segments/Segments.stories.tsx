import type { Meta, StoryObj } from '@storybook/react-vite';
import { LayoutGrid, LayoutList } from 'lucide-react';
import { expect, fn } from 'storybook/test';
import { guide } from '../../stories/guide';
import { Segments } from './Segments';

const meta = {
  title: 'Primitives/Segments',
  component: Segments,
  args: {
    label: 'Cách hiển thị',
    value: 'row',
    onChange: fn(),
    options: [
      { value: 'row', label: 'Danh sách', icon: LayoutList },
      { value: 'grid', label: 'Lưới', icon: LayoutGrid },
    ],
  },
  parameters: guide({
    summary: 'Switches between a few views, with immediate effect.',
    use: ['For how something is shown.'],
    avoid: ['For an answer in a form: use `RadioGroup`.'],
    keyboard: { Tab: 'Moves to the chosen segment.', Arrows: 'Choose the next or previous one.' },
  }),
} satisfies Meta<typeof Segments>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Labelled: Story = {
  async play({ args, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('{ArrowRight}');
    await expect(args.onChange).toHaveBeenCalledWith('grid');
  },
};

export const IconOnly: Story = { args: { iconOnly: true } };
