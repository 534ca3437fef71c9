import { ADMIN_PATH } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { expectNoSidewaysScroll } from '../../../stories/fixtures';
import { inAdmin } from '../../../stories/inAdmin';
import { AT_320 } from '../../../stories/viewports';
import { AdminSheet } from './AdminSheet';

const meta = {
  title: 'Screens/Staff/AdminSheet',
  component: AdminSheet,
  args: {
    title: 'Một tiêu đề dài phải xuống dòng trên điện thoại',
    description: 'Một câu cho biết trang này dùng để làm gì.',
    backHref: ADMIN_PATH.news,
    actions: <Button>Thêm mới</Button>,
    children: <Card>Nội dung của trang</Card>,
  },
  decorators: [inAdmin(ADMIN_PATH.news)],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof AdminSheet>;
export default meta;

export const At320: StoryObj<typeof meta> = { globals: AT_320, play: expectNoSidewaysScroll };
