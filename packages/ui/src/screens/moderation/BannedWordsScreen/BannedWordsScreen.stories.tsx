import { ADMIN_PATH } from '@chophien/domain';
import { sampleBannedWords } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inAdmin } from '../../../stories/inAdmin';
import { BannedWordsScreen } from './BannedWordsScreen';

const succeeds = () => fn(async () => null);

const meta = {
  title: 'Screens/Moderation/Banned words',
  component: BannedWordsScreen,
  tags: ['route:/admin'],
  args: {
    view: {},
    words: ready(sampleBannedWords()),
    onSearch: fn(),
    onAdd: succeeds(),
    onEdit: succeeds(),
    onSwitch: fn(),
    onRemove: succeeds(),
  },
  decorators: [inAdmin(ADMIN_PATH.bannedWords, 'moderator')],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof BannedWordsScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ args, canvas, userEvent }) {
    canvas.getByRole('button', { name: 'Thêm từ cấm' }).focus();
    await userEvent.keyboard('{Enter}');
    await userEvent.click(await screen.findByRole('textbox', { name: 'Từ hoặc cụm từ' }));
    await userEvent.paste('bằng giả');
    await userEvent.keyboard('{Enter}');
    await expect(args.onAdd).toHaveBeenCalledWith(
      expect.objectContaining({ term: 'bằng giả', group: 'other' }),
    );
  },
};

export const Loading: Story = { args: { words: LOADING } };

export const Empty: Story = { args: { view: { q: 'xe đạp' } } };

export const Failed: Story = { args: { words: failed() } };

export const Trial: Story = {
  args: { view: { q: 'sung' } },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByText('Thử đoạn tin'));
    await userEvent.click(await screen.findByRole('textbox', { name: 'Nội dung' }));
    await userEvent.paste('Súng bắn keo, tặng kèm v.a.p.e');
    await expect(screen.getByText('Tin sẽ chờ duyệt vì có “vape”.')).toBeInTheDocument();
  },
};
