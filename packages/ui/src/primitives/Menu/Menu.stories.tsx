import type { Meta, StoryObj } from '@storybook/react-vite';
import { ArrowUpToLine, Ellipsis, EyeOff, Pencil, RotateCw, Trash2 } from 'lucide-react';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { guide } from '../../stories/guide';
import { AT_320, ON_DESKTOP } from '../../stories/viewports';
import { type AnchorProps, UiProvider } from '../UiProvider/UiProvider';
import { Menu } from './Menu';

const onHide = fn().mockName('hide');
const navigate = fn().mockName('navigate');

const meta = {
  title: 'Primitives/Menu',
  component: Menu,
  args: {
    label: 'Quản lý tin',
    items: [
      { label: 'Sửa tin', icon: Pencil, href: '/dang-tin?id=12' },
      { label: 'Gia hạn', icon: RotateCw, onAction: fn(), disabled: true },
      { label: 'Ẩn tin', icon: EyeOff, onAction: onHide },
      { label: 'Đẩy tin lên đầu', icon: ArrowUpToLine, onAction: fn() },
      { label: 'Xóa tin', icon: Trash2, onAction: fn(), critical: true },
    ],
  },
  parameters: guide({
    summary:
      'A button that opens a list of actions and links. Below 990 px the list is a bottom sheet.',
    use: ['For the lesser actions on a listing, a row or a message.'],
    avoid: [
      'For the main action: keep that in view as a `Button`.',
      'To choose a value: use `Select`.',
      'For site navigation: `Dropdown` works without JavaScript.',
    ],
    keyboard: {
      'Enter, Space': 'Opens it; then runs the focused item.',
      'Up, Down': 'Opens it; then moves between items.',
      'Home, End': 'Moves to the first or last item.',
      Escape: 'Closes it and returns focus to its button.',
    },
  }),
} satisfies Meta<typeof Menu>;
export default meta;

type Story = StoryObj<typeof meta>;

export const WithLabel: Story = {};

export const IconOnly: Story = { args: { icon: Ellipsis, iconOnly: true, variant: 'plain' } };

export const Open: Story = {
  globals: ON_DESKTOP,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button'));
    await expect(await screen.findAllByRole('menuitem')).toHaveLength(5);
  },
};

export const SheetAt320: Story = {
  args: {
    label: 'Thao tác với BÁN GẤP TÒA NHÀ MẶT TIỀN NGUYỄN HỮU THỌ, ĐẦY ĐỦ TIỆN NGHI',
    icon: Ellipsis,
    iconOnly: true,
  },
  globals: AT_320,
  async play({ canvas, userEvent }) {
    await userEvent.pointer({ keys: '[MouseLeft>]', target: canvas.getByRole('button') });
    await expect(screen.queryByRole('dialog')).toBeNull();
    await userEvent.pointer('[/MouseLeft]');
    const sheet = await screen.findByRole('dialog');
    await waitFor(() => expect(sheet.getBoundingClientRect().bottom).toBeCloseTo(innerHeight, 0));
  },
};

export const Keyboard: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.keyboard('{Tab}{ArrowDown}');
    await waitFor(() => expect(screen.getByRole('menuitem', { name: 'Sửa tin' })).toHaveFocus());
    await userEvent.keyboard('{ArrowDown}{Enter}');
    await expect(onHide).toHaveBeenCalledOnce();
    await waitFor(() => expect(canvas.getByRole('button')).toHaveFocus());
  },
};

function RouterLink({ onClick, ...props }: AnchorProps) {
  return (
    <a
      {...props}
      href={props.href}
      onClick={(event) => {
        onClick?.(event);
        if (!event.defaultPrevented) navigate(props.href);
        event.preventDefault();
      }}
    />
  );
}

export const LinksUseTheRouter: Story = {
  decorators: (Story) => (
    <UiProvider link={RouterLink}>
      <Story />
    </UiProvider>
  ),
  async play({ userEvent }) {
    await userEvent.keyboard('{Tab}{Enter}');
    await waitFor(() => expect(screen.getByRole('menuitem', { name: 'Sửa tin' })).toHaveFocus());
    await userEvent.keyboard('{Enter}');
    await expect(navigate).toHaveBeenCalledOnce();
    await expect(navigate).toHaveBeenCalledWith('/dang-tin?id=12');
    await waitFor(() => expect(screen.queryByRole('menu')).toBeNull());
  },
};
