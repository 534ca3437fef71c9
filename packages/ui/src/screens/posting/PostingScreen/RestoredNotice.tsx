import { useState } from 'react';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { Dialog } from '../../../primitives/Dialog/Dialog';

export function RestoredNotice({ onRestart }: { onRestart: () => void }) {
  const [asking, setAsking] = useState(false);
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
            Soạn tin mới
          </Button>
        }
      >
        Đã mở lại tin bạn đang soạn dở.
      </Alert>
      {asking && (
        <Dialog
          title="Xóa bản nháp này?"
          onClose={close}
          actions={
            <>
              <Button variant="outline" onPress={close}>
                Giữ lại
              </Button>
              <Button variant="critical" onPress={restart}>
                Xóa nháp
              </Button>
            </>
          }
        >
          Nội dung và ảnh bạn đã thêm sẽ mất, không lấy lại được.
        </Dialog>
      )}
    </>
  );
}
