import { ADMIN_PATH } from '@chophien/domain';
import { SAMPLE_EDITED_COLLECTION, SAMPLE_LISTING_BRIEFS } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inAdmin } from '../../../stories/inAdmin';
import { CollectionEditorScreen } from './CollectionEditorScreen';

const meta = {
  title: 'Screens/Editorial/CollectionEditor',
  component: CollectionEditorScreen,
  tags: ['route:/admin'],
  args: {
    item: ready(SAMPLE_EDITED_COLLECTION),
    onSave: fn(async () => null),
    onReload: fn(),
    query: 'xe đạp',
    candidates: ready(
      SAMPLE_LISTING_BRIEFS.slice(0, 1).map((listing) => ({
        ...listing,
        id: 7,
        title: 'Xe đạp Martin 107',
      })),
    ),
    onSearch: fn(),
  },
  decorators: [inAdmin(ADMIN_PATH.collections)],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof CollectionEditorScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ args, canvas, userEvent }) {
    for (const name of [/^Thêm Xe đạp/, /^Bỏ Tủ lạnh/, 'Lưu']) {
      canvas.getByRole('button', { name }).focus();
      await userEvent.keyboard('{Enter}');
    }
    await expect(args.onSave).toHaveBeenCalledWith(
      expect.objectContaining({ listing_ids: [7, 3, 2] }),
      false,
    );
  },
};

export const Empty: Story = { args: { item: ready(null), query: '' } };

export const Loading: Story = { args: { item: LOADING } };

export const Failed: Story = { args: { item: failed() } };
