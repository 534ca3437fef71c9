import { ORGANIZATION_STATUS, PATH } from '@chophien/domain';
import {
  SAMPLE_BUSINESS_TEAM,
  SAMPLE_MY_BUSINESS,
  SAMPLE_REGISTER_KEY,
  SAMPLE_REVIEWED_BUSINESS,
  samplePhoto,
} from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { expectNoSidewaysScroll, failed, LOADING, ready } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AT_320 } from '../../../stories/viewports';
import { MyBusinessScreen } from './MyBusinessScreen';

const USED = 'Mã mời không đúng, đã được dùng hoặc đã hết hạn.';

const meta = {
  title: 'Screens/Business/My business',
  component: MyBusinessScreen,
  tags: ['route:/dashboard/profile/business-edit'],
  args: {
    mine: ready(SAMPLE_MY_BUSINESS),
    team: ready(SAMPLE_BUSINESS_TEAM),
    tab: 'profile',
    onTabChange: fn(),
    onUploadLogo: fn(async () => samplePhoto(1)),
    onSave: fn(async () => null),
    onJoin: fn(async () => ({
      code: 'register_key_invalid',
      message: USED,
      fields: { register_key: USED },
    })),
    onCreateKey: fn(async () => SAMPLE_REGISTER_KEY.register_key),
    onRevokeKey: fn(async () => null),
    onRemove: fn(async () => null),
    onLeave: fn(async () => null),
    onDelete: fn(async () => null),
  },
  decorators: [inShell({ dashboard: PATH.editBusiness, tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof MyBusinessScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {};

export const Loading: Story = { args: { mine: LOADING } };

export const Failed: Story = { args: { mine: failed() } };

export const Empty: Story = {
  args: { mine: ready({ own: null, joined: null, employer: null }) },
  async play({ canvas, userEvent, args }) {
    canvas.getByRole('textbox', { name: 'Mã mời' }).focus();
    await userEvent.paste(SAMPLE_REGISTER_KEY.register_key);
    await userEvent.keyboard('{Enter}');
    await expect(await canvas.findByText(USED)).toBeInTheDocument();
    await expect(args.onJoin).toHaveBeenCalledWith(SAMPLE_REGISTER_KEY.register_key);
  },
};

export const NewNameRejected: Story = {
  ...AT_320,
  args: {
    mine: ready({
      ...SAMPLE_MY_BUSINESS,
      own: {
        ...SAMPLE_REVIEWED_BUSINESS,
        status: ORGANIZATION_STATUS.reject,
        reason: 'Tên mới chưa có trong đăng ký kinh doanh.',
      },
    }),
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('button', { name: 'Gửi duyệt lại' })).toBeInTheDocument();
    await expectNoSidewaysScroll();
  },
};

export const Team: Story = {
  args: { tab: 'team' },
  async play({ canvas, userEvent }) {
    await expect(canvas.queryByRole('button', { name: 'Gỡ Đặng Quốc Bảo' })).toBeNull();
    canvas.getByRole('button', { name: 'Tạo mã mời' }).focus();
    await userEvent.keyboard('{Enter}');
    await expect(await screen.findByText(SAMPLE_REGISTER_KEY.register_key)).toBeInTheDocument();
  },
};

export const Colleague: Story = {
  args: {
    mine: ready({ ...SAMPLE_MY_BUSINESS, own: null, joined: { owner_name: 'Đặng Quốc Bảo' } }),
  },
};
