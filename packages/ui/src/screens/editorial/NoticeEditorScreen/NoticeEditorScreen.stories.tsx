import { ADMIN_PATH } from '@chophien/domain';
import { SAMPLE_CONTENT_PREVIEW, SAMPLE_EDITED_NOTICE } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inAdmin } from '../../../stories/inAdmin';
import { NoticeEditorScreen } from './NoticeEditorScreen';

const meta = {
  title: 'Screens/Editorial/NoticeEditor',
  component: NoticeEditorScreen,
  tags: ['route:/admin'],
  args: {
    item: ready(SAMPLE_EDITED_NOTICE),
    onSave: fn(async () => null),
    onReload: fn(),
    preview: ready(SAMPLE_CONTENT_PREVIEW),
    onPreview: fn(),
  },
  decorators: [inAdmin(ADMIN_PATH.notices)],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof NoticeEditorScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.clear(canvas.getByLabelText('Giờ bắt đầu'));
    await userEvent.keyboard('25h');
    await userEvent.click(canvas.getByRole('button', { name: 'Lưu' }));
    await expect(await canvas.findByText(/Giờ không đúng/)).toBeVisible();
    await userEvent.clear(canvas.getByLabelText('Giờ bắt đầu'));
    await userEvent.keyboard('9h');
    await userEvent.click(canvas.getByRole('button', { name: 'Lưu' }));
    await expect(args.onSave).toHaveBeenCalledWith(
      expect.objectContaining({ starts_at: '2026-04-27T02:00:00.000Z' }),
      false,
    );
  },
};

export const Loading: Story = { args: { item: LOADING } };

export const Failed: Story = { args: { item: failed() } };
