import { CATEGORY, invalidFields } from '@chophien/domain';
import { SUBCATEGORY } from '@chophien/domain/catalog';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor } from 'storybook/test';
import { EditablePosting } from '../../../../stories/EditablePosting';
import { failed, OFFLINE } from '../../../../stories/fixtures';
import { inShell } from '../../../../stories/inShell';
import { draftIn, JOB, POSTING_ARGS } from '../../../../stories/postingDrafts';
import {
  OFFLINE_PHOTO,
  PENDING_PHOTOS,
  TOO_LARGE_PHOTO,
  uploadedPhotos,
  WRONG_TYPE_PHOTO,
} from '../../../../stories/uploads';
import { AT_320 } from '../../../../stories/viewports';
import { PostingScreen } from '../PostingScreen';

const meta = {
  title: 'Screens/Posting/Details',
  component: PostingScreen,
  tags: ['route:/dang-tin'],
  args: { ...POSTING_ARGS, step: 'details' },
  render: (args) => <EditablePosting {...args} />,
  decorators: [inShell({ mobile: 'title', tabBar: false, account: 'user' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof PostingScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Loading: Story = { args: { config: { status: 'loading' } } };

export const Failed: Story = {
  args: { config: failed(OFFLINE) },
};

export const Property: Story = {};

export const Job: Story = { args: { ...draftIn(CATEGORY.jobDescription, JOB), photos: [] } };

export const Car: Story = { args: { ...draftIn(CATEGORY.car), photos: [] } };

export const Motorbike: Story = {
  args: { ...draftIn(CATEGORY.motorbike), photos: [] },
  async play({ args, canvas, userEvent }) {
    const brand = canvas.getByRole('combobox', { name: 'Hãng xe' });
    const model = canvas.getByRole('combobox', { name: 'Dòng xe' });
    await expect(model).toBeDisabled();
    await userEvent.type(brand, 'honda{Enter}{Tab}vision{Enter}');
    await expect(model).toHaveValue('Vision');
    await userEvent.clear(brand);
    await userEvent.keyboard('yamaha{Enter}');
    await expect(args.onChange).toHaveBeenLastCalledWith({
      attributes: expect.objectContaining({ model_id: '' }),
    });
  },
};

export const Goods: Story = {
  args: { ...draftIn(SUBCATEGORY.phone), photos: [] },
  globals: AT_320,
};

export const Uploading: Story = { args: { photos: [...uploadedPhotos(1), ...PENDING_PHOTOS] } };

export const WrongFileType: Story = { args: { photos: [WRONG_TYPE_PHOTO] } };

export const PhotoTooLarge: Story = { args: { photos: [...uploadedPhotos(2), TOO_LARGE_PHOTO] } };

export const PhotoOffline: Story = { args: { photos: [...uploadedPhotos(2), OFFLINE_PHOTO] } };

export const Invalid: Story = {
  args: {
    ...draftIn(CATEGORY.propertyRent, {
      title: 'Cho thuê phòng gần chợ',
      attributes: { area: 'rộng' },
    }),
    failure: invalidFields({
      body: 'Bạn chưa nhập mô tả.',
      'attributes.area': 'Diện tích phải là một con số.',
      'attributes.property_type': 'Bạn chưa chọn loại bất động sản.',
    }),
  },
  async play({ canvas }) {
    await waitFor(() =>
      expect(canvas.getByRole('button', { name: /Loại bất động sản/ })).toHaveFocus(),
    );
  },
};

export const Restored: Story = { args: { restored: true } };

export const RestartAsksFirst: Story = {
  args: { restored: true },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Soạn tin mới' }));
    await expect(args.onRestart).not.toHaveBeenCalled();
    await userEvent.click(await screen.findByRole('button', { name: 'Xóa nháp' }));
    await expect(args.onRestart).toHaveBeenCalled();
  },
};
