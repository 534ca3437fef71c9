import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { atFormWidth } from '../../stories/atFormWidth';
import { guide } from '../../stories/guide';
import { withValue } from '../../stories/withValue';
import { PasswordField } from './PasswordField';

const meta = {
  title: 'Forms/PasswordField',
  component: PasswordField,
  args: { label: 'Mật khẩu', purpose: 'current', value: '', onChange: fn() },
  render: withValue(PasswordField),
  decorators: [atFormWidth],
  parameters: guide({
    summary: 'A password that can be revealed, so it never has to be typed twice.',
    use: ['To log in, register or confirm a change.'],
    avoid: ['For a one-time code: use `OtpField`.'],
    keyboard: {
      Tab: 'Moves to the field, then to the eye.',
      'Enter, Space': 'On the eye, shows or hides the password.',
    },
  }),
} satisfies Meta<typeof PasswordField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Hidden: Story = { args: { value: 'cho-phien-2026' } };

export const Revealed: Story = {
  async play({ canvas, userEvent }) {
    const input = canvas.getByLabelText('Mật khẩu');
    await userEvent.tab();
    await userEvent.keyboard('cho-phien-2026');
    await expect(input).toHaveAttribute('type', 'password');
    await userEvent.keyboard('{Tab}{Enter}');
    await expect(input).toHaveAttribute('type', 'text');
    await expect(canvas.getByRole('button', { name: 'Ẩn mật khẩu' })).toHaveFocus();
  },
};

export const Invalid: Story = { args: { value: 'abc', error: 'Mật khẩu cần ít nhất 8 ký tự.' } };
