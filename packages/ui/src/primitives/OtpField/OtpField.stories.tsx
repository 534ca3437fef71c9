import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { atFormWidth } from '../../stories/atFormWidth';
import { guide } from '../../stories/guide';
import { withValue } from '../../stories/withValue';
import { OtpField } from './OtpField';

const meta = {
  title: 'Forms/OtpField',
  component: OtpField,
  args: { label: 'Mã xác thực', value: '', onChange: fn(), onComplete: fn() },
  render: withValue(OtpField),
  decorators: [atFormWidth],
  parameters: guide({
    summary: 'A six-digit code: typed, pasted with its message, or filled in by the phone.',
    use: ['For codes sent by SMS or e-mail.'],
    avoid: ['For a secret that lasts: use `PasswordField`.'],
    keyboard: { Tab: 'Moves focus to it and selects the code, so typing replaces it.' },
  }),
} satisfies Meta<typeof OtpField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const Typed: Story = {
  async play({ args, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('048 15');
    await expect(args.onComplete).not.toHaveBeenCalled();
    await userEvent.keyboard('9 x');
    await expect(args.onComplete).toHaveBeenCalledTimes(1);
    await expect(args.onComplete).toHaveBeenCalledWith('048159');
  },
};

export const PastedMessage: Story = {
  async play({ args, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('12');
    await userEvent.paste('Ma cua ban la 048159, hieu luc 5 phut.');
    await expect(args.onComplete).toHaveBeenCalledWith('048159');
  },
};

export const TooManyDigits: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.paste('04815926');
    await expect(canvas.getByText('Mã xác thực chỉ gồm 6 chữ số.')).toBeVisible();
    await expect(args.onComplete).not.toHaveBeenCalled();
  },
};
