import { useState } from 'react';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { ConfirmDialog } from '../../../primitives/ConfirmDialog/ConfirmDialog';

const NEW_TEXTS = {
  notice: 'Đã mở lại tin bạn đang soạn dở.',
  action: 'Soạn tin mới',
  question: 'Xóa bản nháp này?',
  loss: 'Nội dung và ảnh bạn đã thêm sẽ mất, không lấy lại được.',
};

const EDIT_TEXTS = {
  notice: 'Đã mở lại những thay đổi bạn chưa lưu.',
  action: 'Bỏ thay đổi',
  question: 'Bỏ những thay đổi chưa lưu?',
  loss: 'Mẫu sẽ trở về đúng như tin đã lưu.',
};

interface RestoredNoticeProps {
  isEdit?: boolean;
  /** For a draft of something other than a listing. */
  texts?: typeof NEW_TEXTS;
  onRestart: () => void;
}

export function RestoredNotice({ isEdit, onRestart, ...props }: RestoredNoticeProps) {
  const [asking, setAsking] = useState(false);
  const texts = props.texts ?? (isEdit ? EDIT_TEXTS : NEW_TEXTS);
  const close = () => setAsking(false);

  function restart() {
    close();
    onRestart();
  }

  return (
    <>
      <Alert
        tone="info"
        action={
          <Button variant="outline" onPress={() => setAsking(true)}>
            {texts.action}
          </Button>
        }
      >
        {texts.notice}
      </Alert>
      {asking && (
        <ConfirmDialog
          title={texts.question}
          confirmLabel="Xóa nháp"
          cancelLabel="Giữ lại"
          critical
          onConfirm={restart}
          onClose={close}
        >
          {texts.loss}
        </ConfirmDialog>
      )}
    </>
  );
}
