import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { atFormWidth } from '../../stories/atFormWidth';
import { guide } from '../../stories/guide';
import { AT_320, ON_DESKTOP } from '../../stories/viewports';
import { withValue } from '../../stories/withValue';
import { DateField } from './DateField';

const meta = {
  title: 'Forms/DateField',
  component: DateField,
  args: { label: 'Ngày bắt đầu', value: '2026-03-20', onChange: fn() },
  render: withValue(DateField),
  decorators: atFormWidth,
  parameters: guide({
    summary:
      'Asks for a day, typed as dd/mm/yyyy or picked from a calendar. It also reads `5-3-2026`, `05032026`, `2026-03-05`, `ngày 5 tháng 3 năm 2026` and `hôm nay`. Today is the day in Vietnam, wherever the device is.',
    use: [
      'For a schedule, a deadline or a date of birth.',
      'Two of them for a period, each giving the other its `min` or `max`. A day outside the limits is reported and still passed on, so check the limits on submit too.',
    ],
    avoid: [
      'For a year alone: use `Select`.',
      'For common periods such as "7 ngày qua": offer a `Chip` for each.',
    ],
    keyboard: {
      Tab: 'Moves to the text, then to the calendar button.',
      'Enter, Space': 'Opens the calendar from its button; in the calendar, picks the day.',
      'Arrow keys': 'Move by a day or a week.',
      'Page Up, Page Down': 'Move by a month; with Shift, by a year.',
      Escape: 'Closes the calendar.',
    },
  }),
} satisfies Meta<typeof DateField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Filled: Story = {};

export const Empty: Story = {
  args: { value: '', optional: true, hint: 'Để trống nếu bạn muốn bắt đầu ngay.' },
};

export const NoSuchDay: Story = {
  args: { value: '31/02/2026' },
  async play({ canvas }) {
    await expect(canvas.getByRole('textbox')).toHaveAccessibleDescription(
      /Tháng 2 năm 2026 không có ngày 31/,
    );
  },
};

export const OutOfRange: Story = { args: { value: '2026-03-01', min: '2026-03-15' } };

export const Pasted: Story = {
  async play({ args, canvas, userEvent }) {
    const input = canvas.getByRole('textbox');
    await userEvent.clear(input);
    await userEvent.paste('Thứ Năm, ngày 30 tháng 4 năm 2026');
    await expect(args.onChange).toHaveBeenLastCalledWith('2026-04-30');
    await userEvent.tab();
    await expect(input).toHaveValue('30/04/2026');
  },
};

export const TypingIsLeftAlone: Story = {
  async play({ args, canvas, userEvent }) {
    const input = canvas.getByRole('textbox');
    await userEvent.clear(input);
    await userEvent.keyboard('5/4/202');
    await expect(input).toBeValid();
    await expect(args.onChange).toHaveBeenLastCalledWith('5/4/202');
    await userEvent.keyboard('6');
    await expect(input).toHaveValue('5/4/2026');
    await userEvent.keyboard('{Enter}');
    await expect(input).toHaveValue('05/04/2026');
  },
};

export const Keyboard: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.keyboard('{Tab}{Tab}{Enter}');
    await waitFor(() => expect(document.activeElement).toHaveAccessibleName(/20 tháng 3.*đã chọn/));
    await userEvent.keyboard('{ArrowDown}{ArrowRight}{PageDown}{Enter}');
    await expect(args.onChange).toHaveBeenLastCalledWith('2026-04-28');
    await waitFor(() => expect(canvas.getByRole('button', { name: /Mở lịch/ })).toHaveFocus());
  },
};

export const FarBack: Story = {
  args: { label: 'Ngày sinh', value: '', max: '2008-03-15' },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button'));
    await userEvent.selectOptions(await screen.findByRole('combobox', { name: 'Năm' }), '1990');
    await userEvent.selectOptions(screen.getByRole('combobox', { name: 'Tháng' }), '9');
    await userEvent.click(screen.getByRole('button', { name: /, 2 tháng 9/ }));
    await expect(args.onChange).toHaveBeenLastCalledWith('1990-09-02');
  },
};

export const CalendarOpen: Story = {
  args: { min: '2026-03-10', max: '2026-06-30' },
  globals: ON_DESKTOP,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button'));
    await expect(await screen.findByRole('grid')).toHaveTextContent(/^T2T3T4T5T6T7CN/);
    await expect(screen.getByRole('button', { current: 'date' })).toHaveTextContent('15');
    await expect(screen.getByRole('button', { name: 'Tháng trước' })).toBeDisabled();
  },
};

export const CalendarAt320: Story = { ...CalendarOpen, globals: AT_320 };
