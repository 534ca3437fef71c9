import { samplePushHistory, samplePushStatus } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from 'storybook/test';
import { expectNoSidewaysScroll, failed, LOADING, ready } from '../../../stories/fixtures';
import { AT_320 } from '../../../stories/viewports';
import { PushUpCard } from './PushUpCard';

const meta = {
  title: 'Screens/Push-up/Push-up card',
  component: PushUpCard,
  tags: ['route:/dashboard/manage-listing/detail'],
  args: {
    status: ready(samplePushStatus()),
    history: ready({ items: samplePushHistory() }),
    buyHref: '/buy-service/1?push=1',
    pushing: false,
    failure: null,
    onPush: fn(),
    onSwitch: fn(),
    onSave: fn(async () => null),
    onOlder: fn(),
  },
} satisfies Meta<typeof PushUpCard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = { globals: AT_320, play: expectNoSidewaysScroll };

export const Loading: Story = { args: { status: LOADING, history: LOADING } };

export const Failed: Story = { args: { status: failed() } };

export const Empty: Story = {
  args: {
    status: ready(samplePushStatus({ push_ups_left: 0, schedule: null })),
    history: ready({ items: [] }),
  },
};

export const EditingSchedule: Story = {
  async play({ canvas, args }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Sửa lịch' }));
    (await screen.findByRole('button', { name: 'T7' })).focus();
    await userEvent.keyboard(' ');
    await expect(screen.getByRole('dialog')).toHaveTextContent('12 lượt mỗi tuần');
    args.onSave.mockResolvedValueOnce({ code: 'offline', message: 'Mất kết nối mạng.' });
    await userEvent.click(screen.getByRole('button', { name: 'Lưu và bật lịch' }));
    await expect(args.onSave).toHaveBeenCalledWith({ days: [1, 2, 3, 4, 5, 6], hours: [8, 20] });
    await screen.findByText('Mất kết nối mạng.');
  },
};
