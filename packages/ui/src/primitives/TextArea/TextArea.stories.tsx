import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { atFormWidth } from '../../stories/atFormWidth';
import { guide } from '../../stories/guide';
import { withValue } from '../../stories/withValue';
import { TextArea } from './TextArea';

const meta = {
  title: 'Forms/TextArea',
  component: TextArea,
  args: { label: 'Mô tả', value: '', limit: 10_000, onChange: fn() },
  render: withValue(TextArea),
  decorators: [atFormWidth],
  parameters: guide({
    summary: 'Several lines of text. It grows with what is typed and counts it.',
    use: ['For descriptions and messages.'],
    avoid: ['For one line: use `TextField`.'],
    keyboard: { Tab: 'Moves focus to it.', Enter: 'Starts a new line.' },
  }),
} satisfies Meta<typeof TextArea>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = { args: { hint: 'Nêu tình trạng máy, giấy tờ và những gì đã thay.' } };

export const Keyboard: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('Máy êm{Enter}Đủ giấy');
    await expect(canvas.getByRole('textbox')).toHaveValue('Máy êm\nĐủ giấy');
    await expect(canvas.getByText('14/10.000')).toBeVisible();
  },
};

export const TooLong: Story = { args: { value: 'Xe đi giữ gìn. '.repeat(700) } };
