import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { guide } from '../../stories/guide';
import { AT_320 } from '../../stories/viewports';
import { Stepper } from './Stepper';

const STEPS = [
  { id: 'category', name: 'Danh mục' },
  { id: 'details', name: 'Nội dung' },
  { id: 'pricing', name: 'Giá, địa chỉ' },
  { id: 'review', name: 'Xem lại' },
];

const meta = {
  title: 'Primitives/Stepper',
  component: Stepper,
  args: { label: 'Các bước đăng tin', steps: STEPS, current: 'pricing', onGoTo: fn() },
  parameters: guide({
    summary: 'Shows where the user is in a form of several steps.',
    use: ['Above a form of three to five steps.'],
    avoid: ['For views in no order: use tabs.', 'For work that the user waits on: use `Progress`.'],
    keyboard: { Tab: 'Moves among the finished steps.', 'Enter, Space': 'Goes back to one.' },
  }),
} satisfies Meta<typeof Stepper>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Midway: Story = {
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getAllByRole('button')).toHaveLength(2);
    await userEvent.keyboard('{Tab}{Tab}{Enter}');
    await expect(args.onGoTo).toHaveBeenCalledWith('details');
  },
};

export const Narrow: Story = { args: { current: 'review' }, globals: AT_320 };
