import { PATH, SAVED_SEARCH } from '@chophien/domain';
import { SAMPLE_SAVED_SEARCH, SAMPLE_SAVED_SEARCHES } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn, screen, waitFor } from 'storybook/test';
import {
  awkwardListings,
  expectNoSidewaysScroll,
  failed,
  LOADING,
  OFFLINE,
  ready,
} from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AT_320 } from '../../../stories/viewports';
import { SavedSearchesScreen } from './SavedSearchesScreen';

const meta = {
  title: 'Screens/SavedSearch/SavedSearches',
  component: SavedSearchesScreen,
  tags: ['route:/dashboard/saved-search'],
  args: {
    searches: ready(SAMPLE_SAVED_SEARCHES),
    edit: null,
    busy: false,
    failure: null,
    onEdit: fn(),
    onRename: fn(),
    onDelete: fn(),
    onAlertChange: fn(),
  },
  render: function WithDialogs(args) {
    const [edit, setEdit] = useState(args.edit);
    return <SavedSearchesScreen {...args} edit={edit} onEdit={setEdit} />;
  },
  decorators: [inShell({ dashboard: PATH.savedSearches, tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof SavedSearchesScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByText('99+ tin mới')).toBeVisible();
    canvas.getByRole('link', { name: SAMPLE_SAVED_SEARCH.name }).focus();
    await userEvent.keyboard('{Tab}{ArrowRight}');
    await expect(args.onAlertChange).toHaveBeenCalledWith(SAMPLE_SAVED_SEARCH.id, 'daily');
  },
};

export const Loading: Story = { args: { searches: LOADING } };

export const Empty: Story = { args: { searches: ready([]) } };

export const Failed: Story = { args: { searches: failed() } };

export const Renaming: Story = {
  async play({ args, canvas, userEvent }) {
    canvas.getByRole('button', { name: 'Đổi tên “iPhone cũ”' }).focus();
    await userEvent.keyboard('{Enter}');
    await userEvent.type(await screen.findByLabelText('Tên tìm kiếm'), ' cho mẹ{Enter}');
    await expect(args.onRename).toHaveBeenCalledWith(1, 'iPhone cũ cho mẹ');
  },
};

export const DeletingOffline: Story = {
  args: { edit: { action: 'delete', search: SAMPLE_SAVED_SEARCH }, failure: OFFLINE },
  async play({ args, userEvent }) {
    await waitFor(() => expect(screen.getByText(OFFLINE.message)).toBeVisible());
    screen.getByRole('button', { name: 'Xóa tìm kiếm' }).focus();
    await userEvent.keyboard('{Enter}');
    await expect(args.onDelete).toHaveBeenCalledWith(SAMPLE_SAVED_SEARCH.id);
  },
};

export const AtTheLimit: Story = {
  args: {
    searches: ready(
      Array.from({ length: SAVED_SEARCH.limit }, (_, index) => ({
        ...SAMPLE_SAVED_SEARCH,
        id: index + 1,
        name: index === 0 ? awkwardListings().longest.title : `Nhà Quận 7, lựa chọn ${index}`,
      })),
    ),
  },
  globals: AT_320,
  play: expectNoSidewaysScroll,
};
