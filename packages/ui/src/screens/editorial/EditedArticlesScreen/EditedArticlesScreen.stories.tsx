import { ADMIN_PATH } from '@chophien/domain';
import { SAMPLE_EDITED_ARTICLES } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inAdmin } from '../../../stories/inAdmin';
import { EditedArticlesScreen } from './EditedArticlesScreen';

const meta = {
  title: 'Screens/Editorial/Articles',
  component: EditedArticlesScreen,
  tags: ['route:/admin'],
  args: {
    articles: ready({ items: SAMPLE_EDITED_ARTICLES, total: 4 }),
    page: 1,
    onUnpublish: fn(async () => null),
  },
  decorators: [inAdmin(ADMIN_PATH.news)],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof EditedArticlesScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ args, canvas, userEvent }) {
    canvas.getByRole('button', { name: /Chụp ảnh/ }).focus();
    await userEvent.keyboard('{Enter}');
    await userEvent.click(await screen.findByRole('menuitem', { name: 'Gỡ xuống' }));
    (await screen.findByRole('button', { name: 'Gỡ xuống' })).click();
    await expect(args.onUnpublish).toHaveBeenCalledWith(1);
    await waitFor(() => expect(screen.queryByRole('button', { name: 'Gỡ xuống' })).toBeNull());
  },
};

export const Loading: Story = { args: { articles: LOADING } };

export const Failed: Story = { args: { articles: failed() } };

export const Empty: Story = { args: { articles: ready({ items: [], total: 0 }) } };
