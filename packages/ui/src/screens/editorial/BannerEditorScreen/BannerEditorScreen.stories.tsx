import { ADMIN_PATH } from '@chophien/domain';
import { SAMPLE_EDITED_BANNER, samplePhoto } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inAdmin } from '../../../stories/inAdmin';
import { BannerEditorScreen } from './BannerEditorScreen';

const meta = {
  title: 'Screens/Editorial/BannerEditor',
  component: BannerEditorScreen,
  tags: ['route:/admin'],
  args: {
    item: ready(SAMPLE_EDITED_BANNER),
    onSave: fn(async () => null),
    onReload: fn(),
    onUpload: fn(async () => samplePhoto(0)),
  },
  decorators: [inAdmin(ADMIN_PATH.banners)],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof BannerEditorScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.upload(
      canvas.getByLabelText('Tệp ảnh của biểu ngữ'),
      new File(['x'], 'nha.jpg', { type: 'image/jpeg' }),
    );
    await canvas.findByRole('button', { name: 'Gỡ ảnh' });
    canvas.getByRole('button', { name: 'Lưu' }).focus();
    await userEvent.keyboard('{Enter}');
    await expect(args.onSave).toHaveBeenCalledWith(
      expect.objectContaining({ photo_id: samplePhoto(0).id }),
      false,
    );
  },
};

export const Empty: Story = { args: { item: ready(null) } };

export const Loading: Story = { args: { item: LOADING } };

export const Failed: Story = { args: { item: failed() } };
