import { type Conversation, sellerUrl } from '@chophien/domain';
import { Ban, EllipsisVertical, Flag, Trash2, UserRound } from 'lucide-react';
import { useState } from 'react';
import { Heading } from '../../../primitives/Heading/Heading';
import { Menu, type MenuItem } from '../../../primitives/Menu/Menu';
import { Text } from '../../../primitives/Text/Text';
import { PartnerAvatar } from './ConversationRow';
import { BlockDialog, DeleteDialog } from './confirmations';
import type { InboxActions } from './inboxProps';
import { ReportDialog } from './ReportDialog';
import { title } from './ThreadPane.css';

interface ThreadHeaderProps {
  conversation: Conversation;
  actions: InboxActions;
}

function roleOf({ guest, side, is_anonymous }: Conversation): string {
  if (guest) return 'Khách chưa đăng nhập';
  if (side === 'buyer') return 'Người đăng tin';
  return is_anonymous ? 'Không thấy tên của bạn' : 'Quan tâm tin của bạn';
}

export function ThreadHeader({ conversation, actions }: ThreadHeaderProps) {
  const { id, side, partner, guest, closed, is_anonymous } = conversation;
  const [dialog, setDialog] = useState<'block' | 'report' | 'delete' | null>(null);
  const close = () => setDialog(null);

  const items: MenuItem[] = [];
  if (side === 'buyer' && partner.id !== null) {
    items.push({ label: 'Xem trang cá nhân', icon: UserRound, href: sellerUrl(partner.id) });
  }
  if (closed === 'blocking') {
    items.push({ label: 'Bỏ chặn', icon: Ban, onAction: () => actions.onUnblock(id) });
  } else if (!guest) {
    items.push({ label: 'Chặn người này', icon: Ban, onAction: () => setDialog('block') });
  }
  items.push(
    { label: 'Báo cáo', icon: Flag, onAction: () => setDialog('report') },
    { label: 'Xóa trò chuyện', icon: Trash2, critical: true, onAction: () => setDialog('delete') },
  );

  return (
    <>
      <PartnerAvatar conversation={conversation} />
      <div className={title}>
        <Heading level={2} size={3}>
          {partner.name}
        </Heading>
        <Text size="small" tone="muted" lines={1}>
          {roleOf(conversation)}
        </Text>
      </div>
      <Menu label="Tùy chọn" variant="plain" icon={EllipsisVertical} iconOnly items={items} />

      {dialog === 'block' && (
        <BlockDialog
          isAnonymous={is_anonymous}
          onConfirm={() => actions.onBlock(id)}
          onClose={close}
        />
      )}
      {dialog === 'report' && (
        <ReportDialog onSubmit={(report) => actions.onReport(id, report)} onClose={close} />
      )}
      {dialog === 'delete' && (
        <DeleteDialog count={1} onConfirm={() => actions.onDelete([id])} onClose={close} />
      )}
    </>
  );
}
