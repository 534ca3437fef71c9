import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { atFormWidth } from '../../stories/atFormWidth';
import { OFFLINE } from '../../stories/fixtures';
import { guide } from '../../stories/guide';
import { hiddenLabels } from '../../stories/hiddenLabels';
import { withValue } from '../../stories/withValue';
import { ComboBox } from './ComboBox';

const CITIES = [
  { id: 1, name: 'Hà Nội' },
  { id: 79, name: 'TP. Hồ Chí Minh' },
  { id: 48, name: 'Đà Nẵng' },
  { id: 66, name: 'Đắk Lắk' },
  { id: 46, name: 'Huế' },
  { id: 56, name: 'Khánh Hòa' },
];

const retry = fn();

const meta = {
  title: 'Forms/ComboBox',
  component: ComboBox,
  args: { label: 'Tỉnh, thành phố', choices: CITIES, value: null, onChange: fn() },
  render: withValue(ComboBox),
  decorators: [atFormWidth],
  parameters: guide({
    summary: 'One answer from a long list, found by typing with or without accents.',
    use: ['For places, brands, models and years.', 'For a list that has to be loaded.'],
    avoid: ['For a short list: use `Select`.', 'For free text: use `TextField`.'],
    keyboard: {
      Letters: 'Narrow the list.',
      'Up, Down': 'Open the list and move through it.',
      'Enter, Tab': 'Choose the marked answer, or the one that the text names.',
      Escape: 'Puts back the previous answer.',
    },
  }),
} satisfies Meta<typeof ComboBox>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const WithoutAccents: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('da');
    const options = await screen.findAllByRole('option');
    await expect(options.map((option) => option.textContent)).toEqual(['Đà Nẵng', 'Đắk Lắk']);
    await expect(hiddenLabels()).toEqual([
      'Chọn hoặc gõ để tìm',
      'Danh sách',
      'Mở danh sách',
      'Đóng',
    ]);
    await userEvent.keyboard('{ArrowDown}{Enter}');
    await expect(args.onChange).toHaveBeenCalledWith(48);
    await expect(canvas.getByRole('combobox')).toHaveValue('Đà Nẵng');
  },
};

export const AnnouncesInVietnamese: Story = {
  async play({ userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('k');
    await waitFor(() => expect(document.body).toHaveTextContent('Có 1 lựa chọn.'));
    await userEvent.keyboard('{Escape}');
  },
};

export const TypedNameCountsOnLeaving: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('khanh hoà');
    await userEvent.click(document.body);
    await expect(args.onChange).toHaveBeenCalledTimes(1);
    await expect(canvas.getByRole('combobox')).toHaveValue('Khánh Hòa');
  },
};

export const EscapeAndClear: Story = {
  args: { value: 1 },
  async play({ args, canvas, userEvent }) {
    const input = canvas.getByRole('combobox');
    await userEvent.clear(input);
    await userEvent.keyboard('hue{Escape}');
    await expect(input).toHaveValue('Hà Nội');
    await expect(args.onChange).not.toHaveBeenCalled();
    await userEvent.clear(input);
    await userEvent.tab();
    await expect(args.onChange).toHaveBeenCalledWith(null);
  },
};

export const NoMatch: Story = {
  async play({ args, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('paris');
    await expect(await screen.findByText('Không tìm thấy “paris”.')).toBeVisible();
    await userEvent.tab();
    await expect(args.onChange).not.toHaveBeenCalled();
  },
};

export const Loading: Story = { args: { choices: { status: 'loading' } } };

export const Failed: Story = {
  args: { choices: { status: 'error', failure: OFFLINE, retry } },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Tải lại danh sách' }));
    await expect(retry).toHaveBeenCalled();
  },
};

export const Disabled: Story = {
  args: { label: 'Quận, huyện', disabled: true, placeholder: 'Chọn tỉnh, thành phố trước' },
};
