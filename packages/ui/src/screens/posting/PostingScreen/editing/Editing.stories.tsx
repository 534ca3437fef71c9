import { CATEGORY, type EditableListing, valuesOfListing } from '@chophien/domain';
import { sampleListing } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { EditablePosting } from '../../../../stories/EditablePosting';
import { inShell } from '../../../../stories/inShell';
import { draftIn, POSTING_ARGS } from '../../../../stories/postingDrafts';
import { PostingScreen } from '../PostingScreen';

const SAVED: EditableListing = {
  ...sampleListing(),
  version: 2,
  rejection: null,
  street: null,
  contact_name: 'Nhà đất Minh An',
};

const meta = {
  title: 'Screens/Posting/Editing',
  component: PostingScreen,
  tags: ['route:/dang-tin'],
  args: {
    ...POSTING_ARGS,
    ...draftIn(CATEGORY.propertySale, valuesOfListing(SAVED)),
    step: 'details',
    editing: SAVED,
    onKeepMine: fn(),
  },
  render: (args) => <EditablePosting {...args} />,
  decorators: [inShell({ mobile: 'title', tabBar: false, account: 'user' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof PostingScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Rejected: Story = {
  args: { editing: { ...SAVED, state: 'rejected', rejection: 'Ảnh không phải của căn nhà này.' } },
  async play({ canvas }) {
    await expect(canvas.getByRole('alert')).toHaveTextContent('Ảnh không phải của căn nhà này.');
  },
};

export const UnsavedChanges: Story = { args: { restored: true } };

export const Conflict: Story = {
  args: { step: 'review', conflict: true, editing: { ...SAVED, price: 4_600_000_000 } },
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByText('4.600.000.000 đ')).toBeVisible();
    await expect(canvas.getByText('4.850.000.000 đ')).toBeVisible();
    await expect(canvas.queryByRole('heading', { name: 'Tiêu đề' })).toBeNull();
    await userEvent.click(canvas.getByRole('button', { name: 'Lấy bản đã lưu' }));
    await expect(args.onRestart).toHaveBeenCalled();
    await userEvent.tab();
    await expect(canvas.getByRole('button', { name: 'Giữ bản của tôi' })).toHaveFocus();
    await userEvent.keyboard('{Enter}');
    await expect(args.onKeepMine).toHaveBeenCalled();
  },
};

export const SavedButHidden: Story = { args: { posted: sampleListing({ state: 'hidden' }) } };
