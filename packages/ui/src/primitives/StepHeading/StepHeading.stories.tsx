import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect } from 'storybook/test';
import { guide } from '../../stories/guide';
import { Button } from '../Button/Button';
import { Stack } from '../Stack/Stack';
import { StepHeading } from './StepHeading';

function TwoSteps() {
  const [step, setStep] = useState('Đăng ký tài khoản');
  return (
    <Stack gap={4} align="start">
      <StepHeading level={1} step={step}>
        {step}
      </StepHeading>
      <Button onPress={() => setStep('Nhập mã xác thực')}>Tiếp tục</Button>
    </Stack>
  );
}

const meta = {
  title: 'Primitives/StepHeading',
  component: StepHeading,
  args: { level: 1, step: 'phone', children: 'Đăng ký tài khoản' },
  parameters: guide({
    summary: 'A heading that takes focus when its step changes, so that the new step is read out.',
    use: ['On a screen that replaces its content step by step.'],
    avoid: ['On a page that stays as it is: use `Heading`.'],
  }),
} satisfies Meta<typeof StepHeading>;
export default meta;

type Story = StoryObj<typeof meta>;

export const FirstStep: Story = {};

export const Keyboard: Story = {
  render: () => <TwoSteps />,
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    await expect(canvas.getByRole('heading', { name: 'Nhập mã xác thực' })).toHaveFocus();
  },
};
