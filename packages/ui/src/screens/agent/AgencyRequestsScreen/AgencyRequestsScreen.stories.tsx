import { ADMIN_PATH } from '@chophien/domain';
import { SAMPLE_AGENCY_REQUESTS } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inAdmin } from '../../../stories/inAdmin';
import { AgencyRequestsScreen } from './AgencyRequestsScreen';

const meta = {
  title: 'Screens/Agent/Requests',
  component: AgencyRequestsScreen,
  tags: ['route:/admin'],
  args: {
    requests: ready({ items: SAMPLE_AGENCY_REQUESTS, total: SAMPLE_AGENCY_REQUESTS.length }),
    status: 'pending',
    page: 1,
    hrefOf: (page) => `${ADMIN_PATH.agents}?page=${page}`,
    onStatusChange: fn(),
    onDecide: fn(async () => null),
  },
  decorators: [inAdmin(ADMIN_PATH.agents)],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof AgencyRequestsScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ canvas, userEvent, args }) {
    canvas.getAllByRole('button', { name: 'Từ chối' })[0]?.focus();
    await userEvent.keyboard('{Enter}');
    (await screen.findByRole('textbox', { name: /^Lý do/ })).focus();
    await userEvent.paste('Tên trùng với đại lý khác');
    screen.getByRole('button', { name: 'Từ chối yêu cầu' }).focus();
    await userEvent.keyboard('{Enter}');
    await expect(args.onDecide).toHaveBeenCalledWith(
      SAMPLE_AGENCY_REQUESTS[0],
      false,
      'Tên trùng với đại lý khác',
    );
  },
};

export const Loading: Story = { args: { requests: LOADING } };

export const Empty: Story = { args: { requests: ready({ items: [], total: 0 }) } };

export const Failed: Story = { args: { requests: failed() } };
