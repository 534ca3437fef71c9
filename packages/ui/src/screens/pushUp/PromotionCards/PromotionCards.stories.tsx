import type { Remote } from '@chophien/domain';
import {
  sampleFreeServices,
  samplePushHistory,
  samplePushStatus,
  sampleReward,
  sampleServicePeriods,
} from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { expectNoSidewaysScroll, failed, LOADING, OFFLINE, ready } from '../../../stories/fixtures';
import { AT_320 } from '../../../stories/viewports';
import { PromotionCards, type PromotionCardsProps } from './PromotionCards';

const offers = sampleFreeServices();
offers.rewards.push(sampleReward({ id: 3, status: 'withheld', review_type_id: 3 }));

type Data = Pick<PromotionCardsProps['services'], 'periods'> &
  Pick<PromotionCardsProps['pushUps'], 'status' | 'history'> &
  Pick<PromotionCardsProps['free'], 'offers'>;

function argsWith({ periods, status, history, offers }: Data) {
  return {
    services: { periods, buyHref: '/buy-service/1' },
    pushUps: {
      status,
      history,
      buyHref: '/buy-service/1?push=1',
      pushing: false,
      failure: null,
      onPush: fn(),
      onSwitch: fn(),
      onSave: fn(async () => OFFLINE),
      onOlder: fn(),
    },
    free: { offers, failure: null, onClaim: fn() },
  };
}

const allOf = (remote: Remote<never>) =>
  argsWith({ periods: remote, status: remote, history: remote, offers: remote });

const meta = {
  title: 'Screens/Push-up/Promotion cards',
  component: PromotionCards,
  tags: ['route:/dashboard/manage-listing/detail'],
  args: argsWith({
    periods: ready({ items: sampleServicePeriods() }),
    status: ready(samplePushStatus()),
    history: ready({ items: samplePushHistory() }),
    offers: ready(offers),
  }),
} satisfies Meta<typeof PromotionCards>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = { globals: AT_320, play: expectNoSidewaysScroll };

export const Loading: Story = { args: allOf(LOADING) };

export const Failed: Story = { args: allOf(failed()) };

export const Empty: Story = {
  args: argsWith({
    periods: ready({ items: [] }),
    status: ready(samplePushStatus({ push_ups_left: 0, schedule: null })),
    history: ready({ items: [] }),
    offers: ready({ monthly_push_ups: { count: 0, is_claimed: false }, rewards: [] }),
  }),
};

export const ScheduleNotSaved: Story = {
  async play({ canvas, args, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Sửa lịch' }));
    (await screen.findByRole('button', { name: 'T7' })).focus();
    await userEvent.keyboard(' ');
    await expect(screen.getByRole('dialog')).toHaveTextContent('12 lượt mỗi tuần');

    await userEvent.click(screen.getByRole('button', { name: 'Lưu và bật lịch' }));
    await screen.findByText(OFFLINE.message);
    await expect(args.pushUps.onSave).toHaveBeenCalledWith({
      days: [1, 2, 3, 4, 5, 6],
      hours: [8, 20],
    });
  },
};
