import { formatTimeAgo } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { guide } from '../../stories/guide';
import { Link } from '../Link/Link';
import { Text } from '../Text/Text';
import { type AnchorProps, UiProvider, useNow } from './UiProvider';

const navigate = fn().mockName('navigate');

function RouterLink(props: AnchorProps) {
  return (
    <a
      {...props}
      href={props.href}
      onClick={(event) => {
        event.preventDefault();
        navigate(props.href);
      }}
    />
  );
}

function PostedListing() {
  return (
    <Text>
      <Link href="/tin/vespa-sprint-12">Vespa Sprint 2021</Link> ·{' '}
      {formatTimeAgo('2026-03-15T09:48:00+07:00', useNow())}
    </Text>
  );
}

const meta = {
  title: 'Primitives/UiProvider',
  component: UiProvider,
  args: {
    link: RouterLink,
    now: Date.parse('2026-03-15T10:00:00+07:00'),
    children: <PostedListing />,
  },
  argTypes: { children: { control: false }, link: { control: false } },
  parameters: guide({
    summary:
      "Gives the library the two things it does not own: the app's link component and the time.",
    use: [
      'Once, around the whole app.',
      "With the server's `now` on a server-rendered page, so that the browser writes the same ages.",
    ],
    avoid: ['To choose a theme: set `data-theme` on `<html>`.'],
  }),
} satisfies Meta<typeof UiProvider>;
export default meta;

type Story = StoryObj<typeof meta>;

export const RouterAndClock: Story = {
  async play({ canvas, userEvent }) {
    await expect(canvas.getByText(/12 phút trước/)).toBeVisible();
    await userEvent.keyboard('{Tab}{Enter}');
    await expect(navigate).toHaveBeenCalledWith('/tin/vespa-sprint-12');
  },
};
