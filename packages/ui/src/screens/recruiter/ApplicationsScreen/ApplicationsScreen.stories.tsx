import { FAILURE_CODE, PATH } from '@chophien/domain';
import {
  SAMPLE_APPLICATION_CHOICES,
  SAMPLE_RECEIVED_APPLICATION,
  SAMPLE_RECEIVED_APPLICATIONS,
} from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { expectNoSidewaysScroll, failed, LOADING, ready } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AT_320 } from '../../../stories/viewports';
import { ApplicationsScreen } from './ApplicationsScreen';

const NONE = ready({ items: [], total: 0 });
const OPEN = { page: 1, id: SAMPLE_RECEIVED_APPLICATION.id };

const meta = {
  title: 'Screens/Recruiter/Applications',
  component: ApplicationsScreen,
  tags: ['route:/dashboard/candidates'],
  args: {
    applications: ready({ items: SAMPLE_RECEIVED_APPLICATIONS, total: 23 }),
    choices: ready(SAMPLE_APPLICATION_CHOICES),
    view: { page: 1 },
    opened: ready(SAMPLE_RECEIVED_APPLICATION),
    onViewChange: fn(),
    onClose: fn(),
    onMove: fn(async () => null),
  },
  decorators: [inShell({ dashboard: PATH.applications, tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof ApplicationsScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = { ...AT_320, play: expectNoSidewaysScroll };

export const Loading: Story = { args: { applications: LOADING, choices: LOADING } };

export const Empty: Story = { args: { applications: NONE } };

export const Failed: Story = { args: { applications: failed(), choices: failed() } };

export const NoneMatch: Story = {
  args: { applications: NONE, view: { page: 1, classified_id: 77, status: 'rejected' } },
};

export const Answering: Story = {
  args: { view: OPEN },
  async play({ userEvent, args }) {
    await userEvent.click(await screen.findByRole('button', { name: 'Từ chối' }));
    await expect(args.onMove).not.toHaveBeenCalled();
    await userEvent.click(await screen.findByRole('button', { name: 'Báo cho ứng viên' }));
    await expect(args.onMove).toHaveBeenCalledWith(OPEN.id, 'rejected');
  },
};

export const Decided: Story = {
  args: { view: OPEN, opened: ready({ ...SAMPLE_RECEIVED_APPLICATION, status: 'accepted' }) },
  async play() {
    await screen.findByRole('dialog');
    await expect(screen.queryByRole('button', { name: 'Từ chối' })).toBeNull();
  },
};

export const Gone: Story = {
  args: { view: OPEN, opened: failed({ code: FAILURE_CODE.notFound, message: '' }) },
};
