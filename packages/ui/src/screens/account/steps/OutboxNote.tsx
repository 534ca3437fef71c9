import { Alert } from '../../../primitives/Alert/Alert';
import { Link } from '../../../primitives/Link/Link';

export function OutboxNote({ href }: { href?: string }) {
  if (!href) return null;
  return (
    <Alert tone="info">
      Bản dùng thử không gửi tin nhắn thật.{' '}
      <Link href={href} newTab>
        Xem tại hộp thư dùng thử
      </Link>
    </Alert>
  );
}
