import { PATH } from '@chophien/domain';
import type { ReactNode } from 'react';
import { Container } from '../../../primitives/Container/Container';
import { Heading } from '../../../primitives/Heading/Heading';
import { Stack } from '../../../primitives/Stack/Stack';
import { Anchor } from '../../../primitives/UiProvider/UiProvider';
import * as styles from './LoyaltyPage.css';

const PAGES = [
  { path: PATH.loyalty, label: 'Tổng quan' },
  { path: PATH.exchangePoints, label: 'Đổi điểm' },
  { path: PATH.loyaltyPoints, label: 'Lịch sử' },
  { path: PATH.loyaltyRules, label: 'Thể lệ' },
  { path: PATH.loyaltyQuestions, label: 'Hỏi đáp' },
];

interface Props {
  title: string;
  path: string;
  children: ReactNode;
}

/** The heading and the links that the five pages share. */
export function LoyaltyPage({ title, path, children }: Props) {
  return (
    <Container padded>
      <Stack gap={4}>
        <Stack gap={2}>
          <Heading level={1}>{title}</Heading>
          <nav aria-label="Hạng và điểm thưởng" className={styles.pages}>
            {PAGES.map((page) => (
              <Anchor
                key={page.path}
                href={page.path}
                className={styles.page}
                aria-current={page.path === path ? 'page' : undefined}
              >
                {page.label}
              </Anchor>
            ))}
          </nav>
        </Stack>
        {children}
      </Stack>
    </Container>
  );
}
