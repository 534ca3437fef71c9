import { PATH } from '@chophien/domain';
import {
  SAMPLE_CITIES,
  sampleCandidatePurchases,
  sampleCandidates,
} from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { expectNoSidewaysScroll, failed, LOADING, ready } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AT_320 } from '../../../stories/viewports';
import { CandidatesScreen } from './CandidatesScreen';

const NONE = ready({ items: [], total: 0 });

const meta = {
  title: 'Screens/Recruiter/Candidates',
  component: CandidatesScreen,
  tags: ['route:/candidates'],
  args: {
    candidates: ready({ items: sampleCandidates(), total: 34 }),
    purchases: ready({ items: sampleCandidatePurchases(), total: 2 }),
    cities: SAMPLE_CITIES,
    view: { page: 1 },
    onViewChange: fn(),
  },
  decorators: [inShell({ dashboard: PATH.findCandidates, tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof CandidatesScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = { ...AT_320, play: expectNoSidewaysScroll };

export const Loading: Story = { args: { candidates: LOADING } };

export const Empty: Story = { args: { candidates: NONE } };

export const Failed: Story = { args: { candidates: failed() } };

export const NoneMatch: Story = {
  args: { candidates: NONE, view: { page: 1, q: 'thợ hàn', job_type: 13, city_id: 79 } },
  async play({ canvas, userEvent, args }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Bộ lọc' }));
    await userEvent.click(await screen.findByRole('button', { name: 'Đặt lại' }));
    await userEvent.click(screen.getByRole('button', { name: 'Áp dụng' }));
    await expect(args.onViewChange).toHaveBeenCalledWith({ q: 'thợ hàn', page: 1 });
  },
};

export const Bought: Story = { args: { view: { page: 1, bought: true } } };

export const NoneBought: Story = { args: { view: { page: 1, bought: true }, purchases: NONE } };
