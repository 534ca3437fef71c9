import {
  formatExactPrice,
  formatPoints,
  PATH,
  type Remote,
  type WalletSummary,
} from '@chophien/domain';
import { Skeleton } from '../../primitives/Skeleton/Skeleton';
import { Anchor } from '../../primitives/UiProvider/UiProvider';
import * as styles from './DashboardFrame.css';

const FIGURES = [
  {
    label: 'Số dư',
    url: PATH.transactions,
    format: (wallet: WalletSummary) =>
      formatExactPrice(wallet.main_balance + wallet.promotional_balance),
  },
  { label: 'Điểm', url: PATH.loyalty, format: ({ points }: WalletSummary) => formatPoints(points) },
];

export function WalletLinks({ wallet }: { wallet: Remote<WalletSummary> }) {
  return (
    <div className={styles.wallet}>
      {FIGURES.map(({ label, url, format }) => (
        <Anchor key={url} href={url} className={styles.figure}>
          <span className={styles.figureLabel}>{label}</span>
          {wallet.status === 'ready' && format(wallet.data)}
          {wallet.status === 'loading' && <Skeleton />}
          {wallet.status === 'error' && 'Xem'}
        </Anchor>
      ))}
    </div>
  );
}
