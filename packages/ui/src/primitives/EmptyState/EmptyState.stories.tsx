import type { Meta, StoryObj } from '@storybook/react-vite';
import { Heart } from 'lucide-react';
import { guide } from '../../stories/guide';
import { ButtonLink } from '../Button/ButtonLink';
import { EmptyState } from './EmptyState';

const meta = {
  title: 'Primitives/EmptyState',
  component: EmptyState,
  args: {
    icon: Heart,
    title: 'Bạn chưa lưu tin nào',
    children: 'Nhấn vào hình trái tim trên tin bạn thích để xem lại ở đây.',
  },
  parameters: guide({
    summary: 'Says why there is nothing to show, and offers the next step.',
    use: ['In place of a list that has no items.'],
    avoid: ['When loading failed: use `ErrorState`.'],
  }),
} satisfies Meta<typeof EmptyState>;
export default meta;

type Story = StoryObj<typeof meta>;

export const WithAction: Story = {
  args: { action: <ButtonLink href="/tim-kiem">Khám phá tin đăng</ButtonLink> },
};

export const Plain: Story = {};
