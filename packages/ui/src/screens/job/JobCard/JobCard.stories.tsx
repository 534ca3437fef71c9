import { sampleJobCards, sampleJobEmployer, sampleListing } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { expectNoSidewaysScroll, favoritesOf } from '../../../stories/fixtures';
import { AT_320 } from '../../../stories/viewports';
import { JobCard } from './JobCard';

const [job = sampleListing()] = sampleJobCards(1);

const meta = {
  title: 'Screens/Job/JobCard',
  component: JobCard,
  args: { listing: job, favorites: favoritesOf() },
} satisfies Meta<typeof JobCard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const TopAndUrgent: Story = {
  args: { listing: { ...job, experience: '1 - 2 năm' } },
  async play({ canvas }) {
    for (const text of [
      'Hàng đầu',
      'Tuyển gấp',
      'Kinh nghiệm 1 - 2 năm',
      sampleJobEmployer().name,
    ]) {
      await expect(canvas.getByText(text)).toBeVisible();
    }
  },
};

export const AnonymousAndLong: Story = {
  globals: AT_320,
  args: {
    listing: {
      ...job,
      title: 'TUYỂN GẤP NHÂN VIÊN BÁN HÀNG, THU NGÂN, PHỤC VỤ LÀM THEO CA, ĐI LÀM NGAY TRONG TUẦN',
      location: 'Thành phố Thủ Dầu Một, Bình Dương và 12 nơi khác',
      employer: null,
      contact_name: null,
      cover: null,
    },
  },
  async play({ canvas }) {
    await expect(canvas.getByText('Nhà tuyển dụng ẩn danh')).toBeVisible();
    await expectNoSidewaysScroll();
  },
};
