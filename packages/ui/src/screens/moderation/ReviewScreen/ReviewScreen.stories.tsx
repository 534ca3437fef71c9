import { ADMIN_PATH, type Failure } from '@chophien/domain';
import {
  sampleCopyReview,
  sampleReportDigest,
  sampleReviewQueue,
  sampleWordReview,
} from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useState } from 'react';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { expectNoSidewaysScroll, failed, LOADING, OFFLINE, ready } from '../../../stories/fixtures';
import { inAdmin } from '../../../stories/inAdmin';
import { AT_320 } from '../../../stories/viewports';
import { ReviewScreen } from './ReviewScreen';

const succeeds = () => fn(async (): Promise<Failure | null> => null);

const meta = {
  title: 'Screens/Moderation/Review',
  component: ReviewScreen,
  tags: ['route:/admin'],
  args: {
    queue: ready(sampleReviewQueue()),
    onOpen: fn(),
    onApprove: succeeds(),
    onReject: succeeds(),
  },
  decorators: [inAdmin(ADMIN_PATH.reviews, 'moderator')],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof ReviewScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByText('roi điện', { selector: 'mark' })).toBeVisible();
    await userEvent.keyboard('jk');
    await expect(args.onOpen).toHaveBeenNthCalledWith(1, 43);
    await expect(args.onOpen).toHaveBeenNthCalledWith(2, 40);

    await waitFor(() => expect(canvas.getByRole('button', { name: 'Duyệt' })).toBeEnabled());
    await userEvent.keyboard('a');
    await expect(args.onApprove).toHaveBeenCalledWith(expect.objectContaining({ version: 1 }));
  },
};

export const Loading: Story = { args: { queue: LOADING } };

export const Empty: Story = {
  args: { queue: ready({ review: null, total: 0, ahead: 0, previous_id: null, next_id: null }) },
};

export const Failed: Story = { args: { queue: failed() } };

export const CopiedAt320: Story = {
  args: { queue: ready(sampleReviewQueue(sampleCopyReview())) },
  globals: AT_320,
  play: expectNoSidewaysScroll,
};

export const Rejecting: Story = {
  args: { onReject: fn(async () => OFFLINE) },
  async play({ args, userEvent }) {
    await userEvent.keyboard('r');
    const reason = await screen.findByRole('textbox', { name: 'Lý do gửi người đăng' });
    await userEvent.keyboard('j5{Enter}');
    await expect(args.onReject).toHaveBeenCalledWith(
      expect.anything(),
      expect.stringContaining('sai danh mục'),
    );

    await userEvent.clear(reason);
    await userEvent.keyboard('ja1');
    await expect(reason).toHaveValue('ja1');
    await expect(args.onOpen).not.toHaveBeenCalled();
    await expect(args.onApprove).not.toHaveBeenCalled();
  },
};

export const EditedMeanwhile: Story = {
  render: function Render(args) {
    const [version, setVersion] = useState(1);
    useEffect(() => setVersion(2), []);
    return (
      <ReviewScreen
        {...args}
        queue={ready(sampleReviewQueue({ ...sampleWordReview(), version }))}
      />
    );
  },
  async play({ canvas }) {
    await canvas.findByRole('button', { name: 'Đã đọc bản mới' });
    await expect(canvas.getByRole('button', { name: 'Từ chối' })).toBeDisabled();
  },
};

export const LiveAndReported: Story = {
  args: {
    queue: ready(
      sampleReviewQueue({
        ...sampleWordReview(),
        status: 'active',
        flags: [],
        reports: sampleReportDigest(),
      }),
    ),
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('button', { name: 'Gỡ tin' })).toBeEnabled();
    await expect(canvas.queryByRole('button', { name: 'Duyệt' })).toBeNull();
  },
};
