import { SAMPLE_PAYMENT_METHODS } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { PaymentMethods } from './PaymentMethods';

const meta = {
  title: 'Screens/Payment/PaymentMethods',
  component: PaymentMethods,
  args: {
    methods: SAMPLE_PAYMENT_METHODS.map((method) => ({ ...method, simulated: true })),
    value: 'momo',
    onChange: fn(),
  },
} satisfies Meta<typeof PaymentMethods>;
export default meta;

export const Simulated: StoryObj<typeof meta> = {
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByText(/không trừ tiền thật/)).toBeVisible();
    canvas.getByRole('radio', { name: /Ví MoMo/ }).focus();
    await userEvent.keyboard('{ArrowDown}');
    await expect(args.onChange).toHaveBeenCalledWith('zalopay');
  },
};
