import { invalidFields, PATH, PHOTO_MESSAGES } from '@chophien/domain';
import { SAMPLE_SELF, samplePhoto } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { OFFLINE } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { EditProfileScreen, type EditProfileScreenProps } from './EditProfileScreen';

const meta = {
  title: 'Screens/Profile/Edit',
  component: EditProfileScreen,
  tags: ['route:/dashboard/profile/edit'],
  args: {
    self: { ...SAMPLE_SELF, avatar_url: samplePhoto(1).url },
    busy: false,
    failure: null,
    suggestions: { busy: false, failure: null, data: null },
    onSuggest: fn(),
    onChangeAvatar: fn<EditProfileScreenProps['onChangeAvatar']>(async () => null),
    onSubmit: fn(),
  },
  decorators: [inShell({ mobile: 'title', dashboard: PATH.profile, tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof EditProfileScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

const SUGGESTED = [
  'Mình là An, bán xe máy và đồ gia dụng đã qua sử dụng tại Quận 7. Bạn cứ nhắn tin để hẹn xem hàng.',
  'Minh An, thành viên Chợ Phiên từ năm 2023. Mình mô tả đúng tình trạng và trả lời nhanh.',
];

const suggestedBy = (source: 'ai' | 'template') => ({
  busy: false,
  failure: null,
  data: { items: SUGGESTED, source },
});

/** A wide picture: red on its left third, and blue on the rest. */
async function twoColours(): Promise<File> {
  const canvas = new OffscreenCanvas(900, 300);
  const pixels = new ImageData(canvas.width, canvas.height);
  for (let at = 0; at < pixels.data.length; at += 4) {
    pixels.data.set((at / 4) % canvas.width < 300 ? [200, 60, 40, 255] : [40, 90, 200, 255], at);
  }
  canvas.getContext('2d')?.putImageData(pixels, 0, 0);
  return new File([await canvas.convertToBlob()], 'anh.png', { type: 'image/png' });
}

export const Empty: Story = { args: { self: { ...SAMPLE_SELF, description: '' } } };

export const Loading: Story = {
  args: { busy: true, suggestions: { busy: true, failure: null, data: null } },
};

export const Failed: Story = {
  args: {
    failure: invalidFields({ full_name: 'Họ và tên cần ít nhất 2 ký tự.' }),
    suggestions: { busy: false, failure: OFFLINE, data: null },
  },
  async play({ canvas, userEvent }) {
    const broken = new File(['not a picture'], 'anh.png', { type: 'image/png' });
    await userEvent.upload(canvas.getByLabelText('Tệp ảnh đại diện'), broken);
    await expect(await canvas.findByText(PHOTO_MESSAGES.unreadable)).toBeVisible();
  },
};

/** Suggestions that no model wrote are not called AI, and picking one can be undone. */
export const Full: Story = {
  args: { suggestions: suggestedBy('template') },
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('main')).not.toHaveTextContent(/\bAI\b/);
    canvas.getByRole('button', { name: SUGGESTED[1] }).focus();
    await userEvent.keyboard('{Enter}');
    await expect(canvas.getByRole('textbox', { name: /Giới thiệu/ })).toHaveValue(SUGGESTED[1]);
    await userEvent.keyboard('{Tab}{Enter}');
    await userEvent.click(canvas.getByRole('button', { name: 'Lưu thay đổi' }));
    const { full_name, description } = SAMPLE_SELF;
    await expect(args.onSubmit).toHaveBeenCalledWith({ full_name, description });
  },
};

export const SuggestedByAi: Story = {
  args: { suggestions: suggestedBy('ai') },
  async play({ canvas }) {
    await expect(canvas.getByText(/do AI viết/)).toBeVisible();
  },
};

/** The arrow keys bring the red third into the frame. Saving fails, and the crop stays. */
export const Cropping: Story = {
  args: { onChangeAvatar: fn<EditProfileScreenProps['onChangeAvatar']>(async () => OFFLINE) },
  async play({ canvas, userEvent }) {
    await userEvent.upload(canvas.getByLabelText('Tệp ảnh đại diện'), await twoColours());
    const frame = await screen.findByRole('application', { name: 'Vùng cắt ảnh' });
    const redAtLeft = () =>
      frame.querySelector('canvas')?.getContext('2d')?.getImageData(40, 256, 1, 1).data[0];
    await waitFor(() => expect(redAtLeft()).toBe(40));

    frame.focus();
    await userEvent.keyboard('{ArrowRight>6/}');
    await waitFor(() => expect(redAtLeft()).toBe(200));
    await userEvent.click(screen.getByRole('button', { name: 'Lưu ảnh' }));
    await screen.findByText(OFFLINE.message, {}, { timeout: 10_000 });
  },
};
