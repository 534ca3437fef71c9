import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { atFormWidth } from '../../stories/atFormWidth';
import { guide } from '../../stories/guide';
import { hiddenLabels } from '../../stories/hiddenLabels';
import { ON_PHONE } from '../../stories/viewports';
import { withValue } from '../../stories/withValue';
import { Select } from './Select';

const FUELS = [
  { id: 1, name: 'Xăng' },
  { id: 2, name: 'Dầu' },
  { id: 3, name: 'Điện' },
];

const meta = {
  title: 'Forms/Select',
  component: Select,
  args: { label: 'Nhiên liệu', choices: FUELS, value: null, onChange: fn() },
  render: withValue(Select),
  decorators: [atFormWidth],
  parameters: guide({
    summary: 'One answer from a short list, which is a bottom sheet below 990 px.',
    use: ['For about four to fifteen answers.'],
    avoid: [
      'For a long or loaded list: use `ComboBox`.',
      'In server-rendered HTML: React Aria gives it a style attribute, which the CSP refuses.',
    ],
    keyboard: {
      'Enter, Space, Down': 'Opens the list.',
      'Up, Down, letters': 'Move through it.',
      Enter: 'Chooses.',
      Escape: 'Closes it.',
    },
  }),
} satisfies Meta<typeof Select>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const Keyboard: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('{ArrowDown}');
    await screen.findByRole('listbox');
    await userEvent.keyboard('{ArrowDown}{Enter}');
    await expect(args.onChange).toHaveBeenCalledWith(2);
    await waitFor(() => expect(canvas.getByRole('button', { name: /Dầu/ })).toHaveFocus());
  },
};

export const TakenBack: Story = {
  args: { optional: true, value: 2 },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button'));
    await userEvent.click(await screen.findByRole('option', { name: 'Bỏ chọn' }));
    await expect(args.onChange).toHaveBeenCalledWith(null);
  },
};

export const SheetOnAPhone: Story = {
  args: { value: 3 },
  globals: ON_PHONE,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button'));
    const sheet = await screen.findByRole('dialog');
    await waitFor(() => expect(sheet.getBoundingClientRect().bottom).toBeCloseTo(innerHeight, 0));
    await expect(hiddenLabels()).toEqual(['Đóng']);
  },
};

export const Invalid: Story = { args: { error: 'Bạn chưa chọn nhiên liệu.' } };
