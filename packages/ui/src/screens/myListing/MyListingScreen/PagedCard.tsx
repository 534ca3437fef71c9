import { countPages, formatNumber, MY_LISTING_CARD_PAGE, type Remote } from '@chophien/domain';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Section } from '../../../components/Section/Section';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Inline } from '../../../primitives/Inline/Inline';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';

export interface PagedList<Item> {
  list: Remote<{ items: readonly Item[]; total: number }>;
  /** Counted from 1. */
  page: number;
  onPageChange: (page: number) => void;
}

interface PagedCardProps<Item> extends PagedList<Item> {
  title: string;
  emptyText: string;
  /** Makes an `li`. */
  children: (item: Item) => ReactNode;
}

function Content<Item>({ list, page, onPageChange, emptyText, children }: PagedCardProps<Item>) {
  if (list.status === 'error') {
    return <ErrorState level={3} failure={list.failure} onRetry={list.retry} />;
  }
  if (list.status === 'loading') return <Skeleton shape="control" />;
  if (list.data.total === 0) return <Text tone="muted">{emptyText}</Text>;

  const pageCount = countPages(list.data.total, MY_LISTING_CARD_PAGE);
  const turn = (label: string, icon: typeof ChevronLeft, to: number) => (
    <Button
      variant="plain"
      icon={icon}
      iconOnly
      disabled={to < 1 || (to > page && to > pageCount)}
      onPress={() => onPageChange(Math.min(to, pageCount))}
    >
      {label}
    </Button>
  );

  return (
    <>
      <Stack gap={4} as="ul">
        {list.data.items.map(children)}
      </Stack>
      {Math.max(page, pageCount) > 1 && (
        <Inline gap={2} justify="center">
          {turn('Mới hơn', ChevronLeft, page - 1)}
          <Text size="compact">{`Trang ${formatNumber(page)}/${formatNumber(pageCount)}`}</Text>
          {turn('Cũ hơn', ChevronRight, page + 1)}
        </Inline>
      )}
    </>
  );
}

export function PagedCard<Item>(props: PagedCardProps<Item>) {
  return (
    <Card>
      <Section title={props.title}>
        <Content {...props} />
      </Section>
    </Card>
  );
}
