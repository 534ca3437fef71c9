import type { Meta, StoryObj } from '@storybook/react-vite';
import { Heart, MapPin, ShieldCheck } from 'lucide-react';
import { expect } from 'storybook/test';
import { guide } from '../../stories/guide';
import { Inline } from '../Inline/Inline';
import { Icon } from './Icon';

const SIZES = ['small', 'medium', 'large', 'huge'] as const;

const meta = {
  title: 'Primitives/Icon',
  component: Icon,
  args: { of: MapPin },
  argTypes: { of: { control: false } },
  parameters: guide({
    summary: 'Draws a Lucide icon in the colour of the text around it.',
    use: ['Beside a word, to help people scan.', 'With a `label`, when it stands alone.'],
    avoid: [
      'As a control: use `Button` with `iconOnly`.',
      'Emoji in its place, which differ from phone to phone.',
    ],
  }),
} satisfies Meta<typeof Icon>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Sizes: Story = {
  render: (args) => (
    <Inline gap={4}>
      {SIZES.map((size) => (
        <Icon key={size} {...args} size={size} />
      ))}
    </Inline>
  ),
};

export const Filled: Story = { args: { of: Heart, filled: true } };

export const StandingAlone: Story = {
  args: { of: ShieldCheck, label: 'Đã xác minh' },
  async play({ canvas }) {
    await expect(canvas.getByRole('img', { name: 'Đã xác minh' })).toBeVisible();
  },
};
