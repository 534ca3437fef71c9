import { type Block, cleanParagraphs, isSafeLink, type Span, telUrl } from '@chophien/domain';
import type { List, Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import type { Fill } from './placeholders';

/** Without these, HTML and indented lines are ordinary text. */
const SYNTAX = { extensions: [{ disable: { null: ['htmlFlow', 'htmlText', 'codeIndented'] } }] };

type Style = Omit<Span, 'text'>;

interface Reading {
  fill: Fill;
  /** Where links of the form `[words][name]` lead. */
  definitions: Map<string, string>;
}

function linkTo(url: string, { fill }: Reading): Style {
  const filled = fill(url);
  const href = filled.startsWith('tel:') ? telUrl(filled) : filled;
  return isSafeLink(href) ? { href } : {};
}

function styleOf(node: Nodes, reading: Reading): Style {
  switch (node.type) {
    case 'strong':
      return { strong: true };
    case 'emphasis':
      return { emphasis: true };
    case 'link':
      return linkTo(node.url, reading);
    case 'linkReference':
      return linkTo(reading.definitions.get(node.identifier) ?? '', reading);
    default:
      return {};
  }
}

const LINE_BREAK = { text: '\n' };
const HOLDS_LINES = ['blockquote', 'list', 'listItem'];

/** All the words under a node. What has no style of its own here is kept as plain text. */
function spansOf(node: Nodes, reading: Reading, outer: Style = {}): Span[] {
  if (node.type === 'break') return [LINE_BREAK];
  if ('children' in node) {
    const style = { ...outer, ...styleOf(node, reading) };
    return node.children.flatMap((child, index) => [
      ...(index > 0 && HOLDS_LINES.includes(node.type) ? [LINE_BREAK] : []),
      ...spansOf(child, reading, style),
    ]);
  }
  const text = 'value' in node ? node.value : 'alt' in node && node.alt;
  return text ? [{ text: reading.fill(text), ...outer }] : [];
}

function listBlock(list: List, reading: Reading): Block {
  const items = list.children.map((item) => spansOf(item, reading));
  return { type: 'list', start: list.ordered ? (list.start ?? 1) : null, items };
}

/** Markdown as the blocks that screens render. Settings go in afterwards, so they stay text. */
export function toBlocks(markdown: string, fill: Fill): Block[] {
  const { children } = fromMarkdown(cleanParagraphs(markdown), SYNTAX);
  const definitions = new Map(
    children.flatMap((node) => (node.type === 'definition' ? [[node.identifier, node.url]] : [])),
  );
  const reading = { fill, definitions };
  let topDepth = Infinity;

  return children.flatMap((node): Block[] => {
    if (node.type === 'list') return [listBlock(node, reading)];
    const spans = spansOf(node, reading);
    if (spans.length === 0) return [];
    if (node.type !== 'heading') {
      return [{ type: node.type === 'blockquote' ? 'quote' : 'paragraph', spans }];
    }

    // The page's title is its only first-level heading, and no level may be skipped.
    topDepth = Math.min(topDepth, node.depth);
    const text = spans.map((span) => span.text).join('');
    return [{ type: 'heading', level: node.depth === topDepth ? 2 : 3, text }];
  });
}
