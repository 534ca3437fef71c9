// biome-ignore-all lint/suspicious/noArrayIndexKey: the parts of a text have no identity but their place.
import type { Block, Span } from '@chophien/domain';
import type { ReactNode } from 'react';
import { Heading } from '../../../primitives/Heading/Heading';
import { Link } from '../../../primitives/Link/Link';
import * as styles from './RichText.css';

function Styled({ text, strong, emphasis, href }: Span) {
  let content: ReactNode = text;
  if (emphasis) content = <em>{content}</em>;
  if (strong) content = <strong className={styles.strong}>{content}</strong>;
  return href ? <Link href={href}>{content}</Link> : content;
}

function Spans({ of }: { of: readonly Span[] }) {
  return of.map((span, index) => <Styled key={index} {...span} />);
}

function Part({ block }: { block: Block }) {
  switch (block.type) {
    case 'heading':
      return (
        <div className={styles.heading}>
          <Heading level={block.level}>{block.text}</Heading>
        </div>
      );
    case 'list': {
      const List = block.start === null ? 'ul' : 'ol';
      return (
        <List className={styles.list[List]} start={block.start ?? undefined}>
          {block.items.map((item, index) => (
            <li key={index}>
              <Spans of={item} />
            </li>
          ))}
        </List>
      );
    }
    case 'quote':
      return (
        <blockquote className={styles.quote}>
          <Spans of={block.spans} />
        </blockquote>
      );
    case 'paragraph':
      return (
        <p>
          <Spans of={block.spans} />
        </p>
      );
  }
}

export function RichText({ blocks }: { blocks: readonly Block[] }) {
  return (
    <div className={styles.body}>
      {blocks.map((block, index) => (
        <Part key={index} block={block} />
      ))}
    </div>
  );
}
