import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fireEvent, fn } from 'storybook/test';
import { atFormWidth } from '../../stories/atFormWidth';
import { guide } from '../../stories/guide';
import { AT_320 } from '../../stories/viewports';
import { withValue } from '../../stories/withValue';
import { MoneyField } from './MoneyField';

const meta = {
  title: 'Forms/MoneyField',
  component: MoneyField,
  args: {
    label: 'Giá bán',
    hint: 'Gõ đủ số hoặc gõ tắt: 850k, 4tr5, 7ty9.',
    value: '',
    onChange: fn(),
  },
  render: withValue(MoneyField),
  decorators: [atFormWidth],
  parameters: guide({
    summary:
      'An amount in digits or as people say it, echoed in words. Its value is the text, which becomes exact digits when the user leaves.',
    use: ['For prices, salaries and top-ups.'],
    avoid: ['To show a price: use `Price`.'],
    keyboard: { 'Tab, Enter': 'Turns a readable amount into exact digits.' },
  }),
} satisfies Meta<typeof MoneyField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const ShortForm: Story = {
  async play({ canvas, userEvent }) {
    const input = canvas.getByRole('textbox');
    await userEvent.tab();
    await userEvent.keyboard('7ty9');
    await expect(input).toHaveValue('7ty9');
    await expect(input).toHaveAccessibleDescription('Bảy tỷ chín trăm triệu đồng');
    await userEvent.tab();
    await expect(input).toHaveValue('7.900.000.000');
  },
};

export const Huge: Story = { args: { value: '1.500.000.000.000' }, globals: AT_320 };

export const Letters: Story = {
  async play({ canvas, userEvent }) {
    const input = canvas.getByRole('textbox');
    await userEvent.tab();
    await userEvent.keyboard('rẻ lắm');
    await expect(input).toBeValid();
    await userEvent.tab();
    await expect(input).toHaveValue('rẻ lắm');
    await expect(input).toHaveAccessibleDescription(/Giá phải là một số tiền/);
  },
};

export const EditedInTheMiddle: Story = {
  args: { value: '7.900.000' },
  async play({ canvas, userEvent }) {
    const input = canvas.getByRole('textbox');
    await userEvent.type(input, '25', { initialSelectionStart: 3, initialSelectionEnd: 3 });
    await expect(input).toHaveValue('7.92500.000');
    await expect(input).toHaveProperty('selectionStart', 5);
    await userEvent.tab();
    await expect(input).toHaveValue('792.500.000');
  },
};

export const TelexComposition: Story = {
  async play({ canvas, userEvent }) {
    const input = canvas.getByRole('textbox');
    await userEvent.tab();
    await userEvent.keyboard('2 ');
    await fireEvent.compositionStart(input);
    for (const value of ['2 t', '2 ty', '2 tỷ']) {
      await fireEvent.input(input, { target: { value }, isComposing: true });
      await fireEvent.keyDown(input, { key: 'Enter', isComposing: true });
      await expect(input).toHaveValue(value);
    }
    await fireEvent.compositionEnd(input);
    await userEvent.tab();
    await expect(input).toHaveValue('2.000.000.000');
  },
};

/** UniKey sends no composition events: it takes letters back and types them again with marks. */
export const TelexByBackspaces: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('15 trie{Backspace}êu{Backspace}{Backspace}ệu{Tab}');
    await expect(canvas.getByRole('textbox')).toHaveValue('15.000.000');
  },
};

export const Dollars: Story = {
  args: { label: 'Mức lương', currency: 'USD', unit: 'month', hint: undefined },
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('$1,500{Tab}');
    await expect(canvas.getByRole('textbox')).toHaveValue('1.500');
    await expect(canvas.getByText('Một nghìn năm trăm đô la Mỹ')).toBeVisible();
  },
};
