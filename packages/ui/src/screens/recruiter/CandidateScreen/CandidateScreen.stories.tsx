import { FAILURE_CODE, PATH } from '@chophien/domain';
import { sampleCandidate } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { CandidateScreen } from './CandidateScreen';

const meta = {
  title: 'Screens/Recruiter/Candidate',
  component: CandidateScreen,
  tags: ['route:/candidates/:id'],
  args: { candidate: ready(sampleCandidate()), price: 30_000, onBuy: fn(), onBack: fn() },
  decorators: [inShell({ dashboard: PATH.findCandidates, tabBar: false })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof CandidateScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {};

export const Loading: Story = { args: { candidate: LOADING } };

export const Empty: Story = {
  args: { candidate: failed({ code: FAILURE_CODE.notFound, message: '' }) },
};

export const Failed: Story = { args: { candidate: failed() } };

export const Bought: Story = { args: { candidate: ready(sampleCandidate(true)) } };

export const AlreadyApplied: Story = {
  args: { candidate: ready({ ...sampleCandidate(), application_id: 3 }) },
  async play({ canvas }) {
    await expect(canvas.queryByRole('button', { name: /Mở liên hệ/ })).toBeNull();
    await expect(canvas.getByRole('link', { name: 'Xem hồ sơ ứng tuyển' })).toHaveAttribute(
      'href',
      `${PATH.applications}?id=3`,
    );
  },
};
