import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { atFormWidth } from '../../stories/atFormWidth';
import { guide } from '../../stories/guide';
import { withValue } from '../../stories/withValue';
import { TextField } from './TextField';

const meta = {
  title: 'Forms/TextField',
  component: TextField,
  args: { label: 'Tiêu đề', value: '', onChange: fn() },
  render: withValue(TextField),
  decorators: [atFormWidth],
  parameters: guide({
    summary: 'One line of text, kept exactly as typed.',
    use: ['For names, titles and links.'],
    avoid: ['For paragraphs: use `TextArea`.', 'For amounts: use `NumberField` or `MoneyField`.'],
    keyboard: { Tab: 'Moves focus to it.' },
  }),
} satisfies Meta<typeof TextField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = { args: { hint: 'Ví dụ: Honda Vision 2021 chính chủ', limit: 120 } };

export const Optional: Story = { args: { label: 'Video YouTube', type: 'url', optional: true } };

export const StackedToneMarks: Story = { args: { value: 'CẦN BÁN GẤP NHÀ HẺM ẨM THỰC Ổ ĐỖ' } };

export const Invalid: Story = {
  args: { error: 'Bạn chưa nhập tiêu đề.' },
  async play({ canvas }) {
    await expect(canvas.getByRole('textbox')).toBeInvalid();
    await expect(canvas.getByRole('textbox')).toHaveAccessibleDescription(/Bạn chưa nhập tiêu đề/);
  },
};

export const PastedPastTheLimit: Story = {
  args: { limit: 10 },
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.paste('Bán xe máy cũ');
    await expect(canvas.getByRole('textbox')).toHaveValue('Bán xe máy cũ');
    await expect(canvas.getByText('13/10')).toBeVisible();
    await expect(canvas.getByText('Tiêu đề dài tối đa 10 ký tự.')).toBeVisible();
  },
};

export const CountsDecomposedLettersOnce: Story = {
  args: { limit: 4, value: 'Việt'.normalize('NFD') },
  async play({ canvas }) {
    await expect(canvas.getByText('4/4')).toBeVisible();
    await expect(canvas.getByRole('textbox')).toBeValid();
  },
};
