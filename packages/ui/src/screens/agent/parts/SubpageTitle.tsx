import { PATH } from '@chophien/domain';
import type { ReactNode } from 'react';
import { BackLink } from '../../../components/BackLink/BackLink';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';

export function SubpageTitle({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <Inline gap={3} justify="between">
      <Inline gap={1} wrap={false}>
        <BackLink href={PATH.agent} desktopOnly />
        <Heading level={1}>{title}</Heading>
      </Inline>
      <Inline gap={2}>{children}</Inline>
    </Inline>
  );
}
