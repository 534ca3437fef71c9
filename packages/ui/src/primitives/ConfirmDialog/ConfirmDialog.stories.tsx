import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { OFFLINE } from '../../stories/fixtures';
import { guide } from '../../stories/guide';
import { AT_320 } from '../../stories/viewports';
import { Button } from '../Button/Button';
import { ConfirmDialog } from './ConfirmDialog';

const meta = {
  title: 'Primitives/ConfirmDialog',
  component: ConfirmDialog,
  args: {
    title: 'Xóa tin này?',
    confirmLabel: 'Xóa tin',
    critical: true,
    children:
      'Người mua sẽ không còn thấy tin “Vespa Sprint 2021 chính chủ”. Bạn có thể khôi phục tin trong mục Đã xóa.',
    onConfirm: fn(),
    onClose: fn(),
  },
  render: function WithOpener(args) {
    const [open, setOpen] = useState(false);
    const closing = (handler: () => void) => () => {
      handler();
      setOpen(false);
    };

    return (
      <>
        <Button variant="outline" onPress={() => setOpen(true)}>
          {args.confirmLabel}
        </Button>
        {open && (
          <ConfirmDialog
            {...args}
            onConfirm={closing(args.onConfirm)}
            onClose={closing(args.onClose)}
          />
        )}
      </>
    );
  },
  parameters: guide({
    summary:
      'Asks before an action that destroys something or spends money. It is open for as long as it is mounted.',
    use: [
      'Before deleting, unlinking or paying.',
      'With the total and the balance afterwards, when money is spent.',
    ],
    avoid: [
      'For what is easily undone: do it, and offer "Hoàn tác" in a toast.',
      'For a form: use `Dialog`.',
    ],
    keyboard: {
      Tab: 'Moves between its buttons. Focus starts on none of them, so a stray Enter confirms nothing.',
      Escape: 'Backs out, unless the action is under way.',
    },
  }),
} satisfies Meta<typeof ConfirmDialog>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Deleting: Story = {
  async play({ userEvent }) {
    await userEvent.keyboard('{Tab}{Enter}');
    const dialog = await screen.findByRole('dialog');
    await waitFor(() => expect(dialog).toHaveFocus());
  },
};

export const PayingAt320: Story = {
  ...Deleting,
  args: {
    title: 'Đẩy 12 tin lên đầu?',
    confirmLabel: 'Thanh toán 60.000 đ',
    cancelLabel: 'Để sau',
    critical: false,
    children: 'Số dư sau khi thanh toán: 1.440.000 đ.',
  },
  globals: AT_320,
};

export const Failed: Story = { ...Deleting, args: { failure: OFFLINE } };

export const Busy: Story = {
  args: { busy: true },
  async play(context) {
    await Deleting.play?.(context);
    await context.userEvent.keyboard('{Tab}{Tab}{Enter}{Escape}');
    await expect(context.args.onConfirm).not.toHaveBeenCalled();
    await expect(context.args.onClose).not.toHaveBeenCalled();
  },
};

export const Keyboard: Story = {
  async play(context) {
    await Deleting.play?.(context);
    await context.userEvent.keyboard('{Enter}');
    await expect(context.args.onConfirm).not.toHaveBeenCalled();
    await context.userEvent.keyboard('{Tab}{Tab}{Tab}{Enter}');
    await expect(context.args.onConfirm).toHaveBeenCalledOnce();
    await waitFor(() => expect(context.canvas.getByRole('button')).toHaveFocus());
  },
};
