import { CATEGORY, FAILURE_CODE, FREE_QUOTA, MESSAGES } from '@chophien/domain';
import { sampleListing, samplePostingStart } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { EditablePosting } from '../../../../stories/EditablePosting';
import { OFFLINE, ready } from '../../../../stories/fixtures';
import { inShell } from '../../../../stories/inShell';
import { draftIn, HOUSE, JOB, POSTING_ARGS } from '../../../../stories/postingDrafts';
import { PENDING_PHOTOS, uploadedPhotos } from '../../../../stories/uploads';
import { AT_320 } from '../../../../stories/viewports';
import { PostingScreen } from '../PostingScreen';

const meta = {
  title: 'Screens/Posting/Review',
  component: PostingScreen,
  tags: ['route:/dang-tin'],
  args: { ...POSTING_ARGS, step: 'review' },
  render: (args) => <EditablePosting {...args} />,
  decorators: [inShell({ mobile: 'title', tabBar: false, account: 'user' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof PostingScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByText('4.850.000.000 đ')).toBeVisible();
    await expect(canvas.getByText(/^Đường Huỳnh Tấn Phát, Phường Tân Thuận Đông/)).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: 'Sửa nội dung' }));
    await expect(args.onGoTo).toHaveBeenCalledWith('details');
    await userEvent.click(canvas.getByRole('button', { name: 'Đăng tin' }));
    await expect(args.onSubmit).toHaveBeenCalledTimes(1);
  },
};

export const JobWithoutPhoto: Story = {
  args: { ...draftIn(CATEGORY.jobDescription, JOB), photos: [] },
};

export const Awkward: Story = {
  args: draftIn(CATEGORY.propertySale, {
    ...HOUSE,
    title:
      'CẦN BÁN GẤP TỔ HỢP NGHỈ DƯỠNG VEN BIỂN, SỔ ĐỎ LÂU DÀI, ĐẦY ĐỦ HỒ BƠI, BẾN THUYỀN, PHỐ ẨM THỰC VÀ BÃI ĐỖ XE RỘNG RÃI NHẤT',
    price: '1.500.000.000.000',
    video_url: 'https://www.youtube.com/watch?v=abcdefghijk',
  }),
  globals: AT_320,
};

export const Sending: Story = {
  args: { busy: true, photos: [...uploadedPhotos(2), ...PENDING_PHOTOS] },
};

export const Offline: Story = { args: { failure: OFFLINE } };

export const SessionExpired: Story = {
  args: { failure: { code: FAILURE_CODE.unauthorized, message: MESSAGES.sessionExpired } },
};

export const BeyondQuota: Story = {
  args: {
    start: ready({
      ...samplePostingStart(),
      quotas: [{ category_id: CATEGORY.property, limit: FREE_QUOTA, used: FREE_QUOTA }],
    }),
  },
};

export const Anonymous: Story = {
  args: draftIn(CATEGORY.propertySale, { ...HOUSE, is_anonymous: true }),
  async play({ args, canvas }) {
    await expect(canvas.getByText('Người đăng ẩn danh')).toBeVisible();
    await expect(canvas.getByRole('article')).not.toHaveTextContent(args.values.contact_name);
  },
};

export const Posted: Story = {
  args: { posted: sampleListing({ services: 0 }) },
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('link', { name: 'Xem tin' })).toHaveAttribute(
      'href',
      args.posted?.url,
    );
    await userEvent.click(canvas.getByRole('button', { name: 'Đăng tin khác' }));
    await expect(args.onRestart).toHaveBeenCalled();
  },
};

export const AwaitingApproval: Story = {
  args: { posted: sampleListing({ services: 0, state: 'waiting' }) },
};

export const AwaitingPayment: Story = {
  args: {
    posted: {
      ...sampleListing({ id: 7, category_id: CATEGORY.job, services: 0, state: 'hidden' }),
      unpaid: true,
    },
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: 'Thanh toán' })).toHaveAttribute(
      'href',
      '/buy-job-service/7',
    );
  },
};
