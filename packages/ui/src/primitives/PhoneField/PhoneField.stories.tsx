import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { atFormWidth } from '../../stories/atFormWidth';
import { guide } from '../../stories/guide';
import { withValue } from '../../stories/withValue';
import { PhoneField } from './PhoneField';

const meta = {
  title: 'Forms/PhoneField',
  component: PhoneField,
  args: { label: 'Số điện thoại', value: '', onChange: fn() },
  render: withValue(PhoneField),
  decorators: [atFormWidth],
  parameters: guide({
    summary: 'A phone number in any spelling. The domain normalises it when the form is sent.',
    use: ['Wherever a mobile number is asked for or shown in a form.'],
    avoid: ['For other digits: use `NumberField`.'],
    keyboard: { Tab: 'Moves focus to it.' },
  }),
} satisfies Meta<typeof PhoneField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const KeepsTheSpelling: Story = {
  async play({ args, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('+84 912.345.678{Tab}');
    await expect(args.onChange).toHaveBeenLastCalledWith('+84 912.345.678');
  },
};

export const ReadOnly: Story = { args: { value: '0912 345 678', onChange: undefined } };
