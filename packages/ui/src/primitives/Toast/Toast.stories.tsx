import { MESSAGES, PATH } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn, waitFor } from 'storybook/test';
import { TabBar } from '../../components/TabBar/TabBar';
import { guide } from '../../stories/guide';
import { ON_PHONE } from '../../stories/viewports';
import { Toast } from './Toast';

const saved = { id: 1, tone: 'positive', message: MESSAGES.favoriteAdded } as const;
const undo = fn();

const meta = {
  title: 'Primitives/Toast',
  component: Toast,
  args: { toasts: [saved], onDismiss: fn() },
  parameters: guide({
    summary: 'Confirms an action for a few seconds, above any pinned bar. Hover or focus holds it.',
    use: ['Once in an app, mounted for as long as the page is open.'],
    avoid: ['For an error in a form, or anything that must be read: use `Alert`.'],
    keyboard: {
      Tab: 'Moves to its action and its cross, and stops the timer.',
      Enter: 'Presses them.',
    },
  }),
} satisfies Meta<typeof Toast>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Tones: Story = {
  args: {
    toasts: [
      { ...saved, action: { label: 'Xem', href: PATH.favorites } },
      { id: 2, tone: 'info', message: MESSAGES.loggedOut },
      { id: 3, tone: 'critical', message: MESSAGES.offline },
    ],
  },
};

export const AboveTabBar: Story = {
  globals: ON_PHONE,
  render: (args) => (
    <>
      <Toast {...args} />
      <TabBar />
    </>
  ),
  async play({ canvas }) {
    const toasts = canvas.getByRole('region').getBoundingClientRect();
    await expect(toasts.bottom).toBeLessThan(
      canvas.getByRole('navigation').getBoundingClientRect().top,
    );
  },
};

export const TimesOut: Story = {
  args: { duration: 0 },
  async play({ args }) {
    await waitFor(() => expect(args.onDismiss).toHaveBeenCalledWith(saved.id));
  },
};

export const Keyboard: Story = {
  args: {
    duration: 60_000,
    toasts: [
      {
        id: 7,
        tone: 'positive',
        message: MESSAGES.favoriteRemoved,
        action: { label: 'Hoàn tác', onPress: undo },
      },
    ],
  },
  async play({ args, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    await expect(undo).toHaveBeenCalledOnce();
    await expect(args.onDismiss).toHaveBeenCalledWith(7);
  },
};

export const HeldByFocus: Story = {
  render: function Held(args) {
    // Focus takes the time to nothing, so only the pause keeps the toast.
    const [duration, setDuration] = useState(60_000);
    return (
      <div onFocusCapture={() => setDuration(0)}>
        <Toast {...args} duration={duration} />
      </div>
    );
  },
  async play({ args, userEvent }) {
    await userEvent.tab();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    await expect(args.onDismiss).not.toHaveBeenCalled();
    await userEvent.tab();
    await waitFor(() => expect(args.onDismiss).toHaveBeenCalledWith(saved.id));
  },
};
