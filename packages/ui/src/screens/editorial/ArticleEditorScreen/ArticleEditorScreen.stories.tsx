import { ADMIN_PATH, type Failure } from '@chophien/domain';
import { SAMPLE_CONTENT_PREVIEW, SAMPLE_EDITED_ARTICLE } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inAdmin } from '../../../stories/inAdmin';
import { ArticleEditorScreen } from './ArticleEditorScreen';

const meta = {
  title: 'Screens/Editorial/ArticleEditor',
  component: ArticleEditorScreen,
  tags: ['route:/admin'],
  args: {
    item: ready(SAMPLE_EDITED_ARTICLE),
    onSave: fn(async (): Promise<Failure | null> => null),
    onReload: fn(),
    preview: ready(SAMPLE_CONTENT_PREVIEW),
    onPreview: fn(),
  },
  decorators: [inAdmin(ADMIN_PATH.news)],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof ArticleEditorScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ canvas, userEvent }) {
    canvas.getByRole('button', { name: 'Xem trước' }).focus();
    await userEvent.keyboard('{Enter}');
    await expect(await screen.findByRole('heading', { name: 'Ánh sáng' })).toBeInTheDocument();
    await userEvent.keyboard('{Escape}');
  },
};

export const EditedMeanwhile: Story = {
  args: {
    onSave: fn(async () => ({
      code: 'edit_conflict',
      message: 'Phạm Gia Huy đã sửa nội dung này lúc 09:40 02/03/2026, sau khi bạn mở nó.',
    })),
  },
  async play({ args, canvas, userEvent }) {
    canvas.getByRole('button', { name: 'Lưu' }).focus();
    await userEvent.keyboard('{Enter}');
    await userEvent.click(await screen.findByRole('button', { name: 'Ghi đè' }));
    await expect(args.onSave).toHaveBeenNthCalledWith(
      1,
      expect.objectContaining({ starts_at: 'now' }),
      false,
    );
    await expect(args.onSave).toHaveBeenNthCalledWith(2, expect.anything(), true);
  },
};

export const Failed: Story = {
  args: { item: failed({ code: 'not_found', message: 'Không tìm thấy dữ liệu!' }) },
};

export const Loading: Story = { args: { item: LOADING } };
