import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { atFormWidth } from '../../stories/atFormWidth';
import { guide } from '../../stories/guide';
import { withValue } from '../../stories/withValue';
import { RadioGroup } from './RadioGroup';

const FUELS = [
  { id: 1, name: 'Xăng' },
  { id: 2, name: 'Dầu' },
  { id: 3, name: 'Điện' },
];

const meta = {
  title: 'Forms/RadioGroup',
  component: RadioGroup,
  args: { label: 'Nhiên liệu', choices: FUELS, value: 1, onChange: fn() },
  render: withValue(RadioGroup),
  decorators: [atFormWidth],
  parameters: guide({
    summary: 'One answer out of a few, all in view.',
    use: ['For two to five answers.'],
    avoid: ['For more: use `Select`.'],
    keyboard: {
      Tab: 'Moves focus to the chosen answer.',
      'Arrow keys': 'Choose the next or previous one.',
    },
  }),
} satisfies Meta<typeof RadioGroup>;
export default meta;

type Story = StoryObj<typeof meta>;

export const List: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('{ArrowDown}');
    await expect(canvas.getByRole('radio', { name: 'Dầu' })).toBeChecked();
    await expect(args.onChange).toHaveBeenCalledWith(2);
  },
};

export const Pills: Story = { args: { variant: 'pills' } };

export const Invalid: Story = { args: { value: null, error: 'Bạn chưa chọn nhiên liệu.' } };
