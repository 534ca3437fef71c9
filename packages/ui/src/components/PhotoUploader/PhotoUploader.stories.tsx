import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fireEvent, fn } from 'storybook/test';
import { atFormWidth } from '../../stories/atFormWidth';
import { guide } from '../../stories/guide';
import {
  OFFLINE_PHOTO,
  PENDING_PHOTOS,
  TOO_LARGE_PHOTO,
  uploadedPhotos,
  WRONG_TYPE_PHOTO,
} from '../../stories/uploads';
import { AT_320 } from '../../stories/viewports';
import { PhotoUploader } from './PhotoUploader';

const FILE = new File(['photo'], 'xe.jpg', { type: 'image/jpeg' });

function holdingFile() {
  const transfer = new DataTransfer();
  transfer.items.add(FILE);
  return transfer;
}

const meta = {
  title: 'Components/PhotoUploader',
  component: PhotoUploader,
  args: {
    label: 'Hình ảnh',
    photos: uploadedPhotos(4),
    onAdd: fn(),
    onRetry: fn(),
    onRemove: fn(),
    onMove: fn(),
  },
  decorators: [atFormWidth],
  parameters: guide({
    summary:
      'Takes photos that are picked, dropped or pasted, shows how each upload goes, and puts them in order. It judges no file: the caller names the causes.',
    use: ['For the photos of a listing.'],
    avoid: [
      'Twice on one page: both would take a pasted photo.',
      'To look at photos: use `Gallery`.',
    ],
    keyboard: {
      'Enter, Space': 'Opens the file picker, removes a photo or makes it the cover.',
      'Arrow keys': 'On a photo’s move button, move it earlier or later.',
    },
  }),
} satisfies Meta<typeof PhotoUploader>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = {
  args: { photos: [] },
  async play({ args, canvas, userEvent }) {
    const input = canvas.getByLabelText('Thêm ảnh');
    await userEvent.upload(input, FILE);
    await fireEvent(input, new DragEvent('drop', { bubbles: true, dataTransfer: holdingFile() }));
    await fireEvent(
      input,
      new ClipboardEvent('paste', { bubbles: true, clipboardData: holdingFile() }),
    );
    await expect(args.onAdd).toHaveBeenCalledTimes(3);
    await expect(args.onAdd).toHaveBeenLastCalledWith([
      expect.objectContaining({ name: 'xe.jpg' }),
    ]);
  },
};

export const Full: Story = { args: { photos: uploadedPhotos(20) }, globals: AT_320 };

export const Uploading: Story = { args: { photos: [...uploadedPhotos(2), ...PENDING_PHOTOS] } };

export const Failed: Story = {
  args: { photos: [WRONG_TYPE_PHOTO, TOO_LARGE_PHOTO, OFFLINE_PHOTO, ...uploadedPhotos(2)] },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /^Thử lại/ }));
    await expect(args.onRetry).toHaveBeenCalledWith(OFFLINE_PHOTO.key);
    await userEvent.click(canvas.getByRole('button', { name: 'Đặt ảnh 2 làm ảnh bìa' }));
    await expect(args.onMove).toHaveBeenCalledWith('photo-1', 3);
  },
};

export const Keyboard: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.keyboard('{Tab}{Tab}{ArrowLeft}');
    await expect(args.onMove).not.toHaveBeenCalled();
    await userEvent.keyboard('{ArrowRight}');
    await expect(args.onMove).toHaveBeenCalledWith('photo-0', 1);
    await expect(canvas.getByRole('status')).toHaveTextContent('vị trí 2 trong 4');
    await userEvent.keyboard('{Tab}{Enter}');
    await expect(args.onRemove).toHaveBeenCalledWith('photo-0');
    await expect(canvas.getByLabelText('Thêm ảnh')).toHaveFocus();
  },
};

export const Dragged: Story = {
  async play({ args, canvas, userEvent }) {
    const [target, goal] = [canvas.getByAltText('Ảnh 3'), canvas.getByAltText('Ảnh 1')];
    const { x, y } = goal.getBoundingClientRect();
    await userEvent.pointer([
      { keys: '[MouseLeft>]', target },
      { coords: { clientX: x + 30, clientY: y + 30 } },
      { keys: '[/MouseLeft]' },
    ]);
    await expect(args.onMove).toHaveBeenCalledWith('photo-2', 0);
  },
};
