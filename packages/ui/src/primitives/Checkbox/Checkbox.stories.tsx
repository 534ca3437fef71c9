import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { atFormWidth } from '../../stories/atFormWidth';
import { guide } from '../../stories/guide';
import { Checkbox } from './Checkbox';

const meta = {
  title: 'Forms/Checkbox',
  component: Checkbox,
  args: { label: 'Giá thỏa thuận', checked: false, onChange: fn() },
  decorators: [atFormWidth],
  parameters: guide({
    summary: 'A yes or no that takes effect when the form is sent.',
    use: ['For one independent choice.'],
    avoid: ['For one of several: use `RadioGroup`.'],
    keyboard: { Tab: 'Moves focus to it.', Space: 'Ticks or unticks it.' },
  }),
} satisfies Meta<typeof Checkbox>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Unticked: Story = {
  async play({ args, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard(' ');
    await expect(args.onChange).toHaveBeenCalledWith(true);
  },
};

export const Ticked: Story = {
  args: { checked: true, hint: 'Tin sẽ ghi “Thỏa thuận” thay cho con số.' },
};

export const Invalid: Story = {
  args: { label: 'Tôi đồng ý với quy chế', error: 'Bạn cần đồng ý để tiếp tục.' },
};
