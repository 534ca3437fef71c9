import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { atFormWidth } from '../../stories/atFormWidth';
import { guide } from '../../stories/guide';
import { withValue } from '../../stories/withValue';
import { NumberField } from './NumberField';

const meta = {
  title: 'Forms/NumberField',
  component: NumberField,
  args: { label: 'Diện tích', unit: 'm²', decimals: true, value: '', onChange: fn() },
  render: withValue(NumberField),
  decorators: [atFormWidth],
  parameters: guide({
    summary: 'A measure or a count, kept as typed. `parseNumber` reads it when the form is sent.',
    use: ['For areas, distances and counts.'],
    avoid: ['For money: use `MoneyField`.'],
    keyboard: { Tab: 'Moves focus to it.' },
  }),
} satisfies Meta<typeof NumberField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const WithUnit: Story = {
  async play({ args, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('1.250,5{Tab}');
    await expect(args.onChange).toHaveBeenLastCalledWith('1.250,5');
  },
};

export const Invalid: Story = { args: { value: 'rộng', error: 'Diện tích phải là một con số.' } };
