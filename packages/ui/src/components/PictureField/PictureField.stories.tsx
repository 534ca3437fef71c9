import { PHOTO_MESSAGES } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Avatar } from '../../primitives/Avatar/Avatar';
import { guide } from '../../stories/guide';
import { PictureField } from './PictureField';

const FILE = new File(['ảnh'], 'anh.png', { type: 'image/png' });

const meta = {
  title: 'Components/PictureField',
  component: PictureField,
  args: {
    label: 'Tệp ảnh',
    hint: 'Ảnh JPG, PNG hoặc GIF dưới 10 MB.',
    hasPicture: false,
    onRead: async (file) => file.name,
    onChange: fn(),
  },
  parameters: guide({
    summary: 'Chooses, replaces or removes one picture, and says why a file is refused.',
    use: ['For an avatar, a logo or a banner.'],
    avoid: ['For the photos of a listing: use `PhotoUploader`.'],
    keyboard: { Enter: 'Opens the file picker, or removes the picture.' },
  }),
} satisfies Meta<typeof PictureField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {
  args: { hasPicture: true, preview: <Avatar name="Lê Thị Ngọc" size="huge" /> },
  async play({ args, userEvent }) {
    await userEvent.tab();
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    await expect(args.onChange).toHaveBeenCalledWith(null);
  },
};

export const Unreadable: Story = {
  args: {
    onRead: () => Promise.reject<string>(new Error('Not a picture')),
    unreadable: PHOTO_MESSAGES.unreadable,
  },
  async play({ args, canvas, userEvent }) {
    await userEvent.upload(canvas.getByLabelText('Tệp ảnh'), FILE);
    await canvas.findByText(PHOTO_MESSAGES.unreadable);
    await expect(args.onChange).not.toHaveBeenCalled();
  },
};
