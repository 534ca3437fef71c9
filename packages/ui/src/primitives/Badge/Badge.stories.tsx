import type { Meta, StoryObj } from '@storybook/react-vite';
import { Image } from 'lucide-react';
import { guide } from '../../stories/guide';
import { Inline } from '../Inline/Inline';
import { Badge } from './Badge';

const meta = {
  title: 'Primitives/Badge',
  component: Badge,
  args: { children: 'Chính chủ' },
  parameters: guide({
    summary: 'A short label that states a fact.',
    use: ['For a state, a tier or a count.'],
    avoid: ['For something that can be pressed: use `Chip`.', 'For a sentence: use `Alert`.'],
  }),
} satisfies Meta<typeof Badge>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Neutral: Story = {};

export const Tones: Story = {
  render: () => (
    <Inline gap={2}>
      <Badge tone="brand">Đang hiển thị</Badge>
      <Badge tone="info">Mới</Badge>
      <Badge tone="caution">Chờ duyệt</Badge>
      <Badge tone="critical">Bị từ chối</Badge>
      <Badge tone="vip">VIP S</Badge>
      <Badge tone="featured">Nổi bật</Badge>
      <Badge tone="overPhoto" icon={Image}>
        8
      </Badge>
    </Inline>
  ),
};
