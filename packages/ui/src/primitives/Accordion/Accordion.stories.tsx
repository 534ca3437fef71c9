import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { expectNoSidewaysScroll } from '../../stories/fixtures';
import { guide } from '../../stories/guide';
import { AT_320 } from '../../stories/viewports';
import { Accordion } from './Accordion';

const meta = {
  title: 'Primitives/Accordion',
  component: Accordion,
  args: {
    sections: [
      {
        id: 'earn',
        title: 'Tôi tích điểm bằng cách nào?',
        content: 'Mỗi 1.000 đ chi từ tài khoản chính được tính 1 điểm.',
      },
      {
        id: 'spend',
        title: 'Điểm dùng để làm gì?',
        content: 'Bạn có thể đổi điểm lấy mã giảm giá và lượt đẩy tin.',
      },
      {
        id: 'rank',
        title: 'Hạng thành viên được xét thế nào?',
        content: 'Hạng dựa trên số tiền bạn đã chi trong 12 tháng gần nhất.',
      },
    ],
  },
  parameters: guide({
    summary: 'A list of titles, each of which opens its own content.',
    use: ['For common questions, and details that few people need.'],
    avoid: [
      'For what everyone must read, such as a price or an error.',
      'For fields of a form: an error could be hidden inside.',
    ],
    keyboard: { Tab: 'Moves from title to title.', 'Enter, Space': 'Opens or closes the section.' },
  }),
} satisfies Meta<typeof Accordion>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Questions: Story = { args: { defaultOpen: ['earn'] } };

export const OneAtATime: Story = {
  args: { single: true, defaultOpen: ['earn'] },
  async play({ canvas, userEvent }) {
    await userEvent.keyboard('{Tab}{Tab}{Enter}');
    await expect(canvas.getByRole('button', { expanded: true })).toHaveTextContent('Điểm dùng');
  },
};

export const LongTitle: Story = {
  args: {
    sections: [
      {
        id: 'refund',
        title: 'NẾU TIN VIP BỊ GỠ TRƯỚC HẠN, SỐ NGÀY CHƯA DÙNG CÓ ĐƯỢC HOÀN LẠI KHÔNG?',
        content: 'Có. Số tiền tương ứng được hoàn vào tài khoản khuyến mãi.',
      },
    ],
  },
  globals: AT_320,
  play: expectNoSidewaysScroll,
};

export const Keyboard: Story = {
  async play({ canvas, userEvent }) {
    await expect(canvas.queryByRole('group')).toBeNull();
    await userEvent.keyboard('{Tab}{Enter}{Tab} ');
    await expect(canvas.getAllByRole('group')).toHaveLength(2);
  },
};
