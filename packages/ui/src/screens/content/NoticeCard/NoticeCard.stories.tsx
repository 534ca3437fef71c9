import { SAMPLE_NOTICES, sampleNotice } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { atFormWidth } from '../../../stories/atFormWidth';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { NoticeCard } from './NoticeCard';

const [warning, news] = SAMPLE_NOTICES.flatMap(({ id }) => sampleNotice(id) ?? []);
if (!warning || !news) throw new Error('The samples lack a notice');

const meta = {
  title: 'Screens/Content/Notice',
  component: NoticeCard,
  tags: ['route:/account/login', 'route:/account/notification'],
  args: { notice: warning, detail: null, onToggle: fn(), onDismiss: fn() },
  decorators: [atFormWidth],
} satisfies Meta<typeof NoticeCard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  args: { detail: ready(warning) },
  async play({ args, canvas, userEvent }) {
    await userEvent.keyboard('{Tab}{Enter}');
    await expect(canvas.getByRole('button', { name: 'Thu gọn', expanded: true })).toHaveFocus();
    await expect(args.onToggle).toHaveBeenCalledOnce();
    await userEvent.keyboard('{Tab}{Enter}');
    await expect(args.onDismiss).toHaveBeenCalledOnce();
  },
};

export const NothingMoreToRead: Story = { args: { notice: news } };

export const Loading: Story = { args: { detail: LOADING } };

export const Failed: Story = { args: { detail: failed() } };
