import { PATH } from '@chophien/domain';
import { SAMPLE_OWN_APPLICATIONS, SAMPLE_OWN_SEEKER_PROFILE } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, within } from 'storybook/test';
import { expectNoSidewaysScroll, failed, LOADING, OFFLINE, ready } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AT_320 } from '../../../stories/viewports';
import { SeekerScreen } from './SeekerScreen';

const meta = {
  title: 'Screens/Seeker/Profile and applications',
  component: SeekerScreen,
  tags: ['route:/jobseeker'],
  args: {
    profile: ready(SAMPLE_OWN_SEEKER_PROFILE),
    applications: ready({ items: SAMPLE_OWN_APPLICATIONS, total: SAMPLE_OWN_APPLICATIONS.length }),
    page: 1,
    onFindableChange: fn(),
    onDelete: fn(),
  },
  decorators: [inShell({ dashboard: PATH.jobseeker })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof SeekerScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {};

export const Loading: Story = { args: { profile: LOADING, applications: LOADING } };

export const Empty: Story = {
  args: { profile: ready(null), applications: ready({ items: [], total: 0 }) },
};

export const Failed: Story = { args: { profile: failed(), applications: failed() } };

export const SwitchFailsOnAPhone: Story = {
  globals: AT_320,
  args: { onFindableChange: fn(async () => OFFLINE) },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('switch'));
    await expect(args.onFindableChange).toHaveBeenCalledWith(true);
    await expect(await canvas.findByText(OFFLINE.message)).toBeVisible();
    await expect(canvas.getByRole('switch')).not.toBeChecked();
    await expectNoSidewaysScroll();
  },
};

export const AsARecruiterSeesIt: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Xem hồ sơ' }));
    const dialog = await screen.findByRole('dialog');
    await expect(dialog).toHaveTextContent(SAMPLE_OWN_SEEKER_PROFILE.full_name);
    await userEvent.click(within(dialog).getByRole('checkbox'));
    await expect(dialog).not.toHaveTextContent(SAMPLE_OWN_SEEKER_PROFILE.full_name);
  },
};
