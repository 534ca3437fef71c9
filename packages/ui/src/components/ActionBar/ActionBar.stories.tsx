import { MESSAGES } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Alert } from '../../primitives/Alert/Alert';
import { Button } from '../../primitives/Button/Button';
import { guide } from '../../stories/guide';
import { ON_DESKTOP, ON_PHONE } from '../../stories/viewports';
import { ActionBar } from './ActionBar';

const meta = {
  title: 'Components/ActionBar',
  component: ActionBar,
  args: {
    children: (
      <>
        <Button variant="outline">Quay lại</Button>
        <Button>Tiếp tục</Button>
      </>
    ),
  },
  globals: ON_PHONE,
  parameters: guide({
    summary:
      'Keeps the main action under the thumb on a phone. The page and toasts make room for it.',
    use: ['Once on a screen, written where the buttons belong on a desktop.'],
    avoid: ['In a dialog, which has its own footer.'],
    keyboard: { Tab: 'Reaches its buttons in the order of the page.' },
  }),
} satisfies Meta<typeof ActionBar>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Pinned: Story = {
  async play({ canvas, userEvent }) {
    const main = canvas.getByRole('button', { name: 'Tiếp tục' });
    await userEvent.tab();
    await userEvent.tab();
    await expect(main).toHaveFocus();
    await expect(innerHeight - main.getBoundingClientRect().bottom).toBeCloseTo(12, 0);
  },
};

export const WithNotice: Story = {
  args: { notice: <Alert tone="critical">{MESSAGES.offline}</Alert> },
};

export const Desktop: Story = { globals: ON_DESKTOP };
