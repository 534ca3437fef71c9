import {
  formatPrice,
  formatTotal,
  formatUnitPrice,
  type ProjectSummary,
  roundMedian,
} from '@chophien/domain';
import { Section } from '../../../components/Section/Section';
import { Badge } from '../../../primitives/Badge/Badge';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Text } from '../../../primitives/Text/Text';
import { Anchor } from '../../../primitives/UiProvider/UiProvider';
import type { PropertyHomeScreenProps } from './props';
import * as styles from './tiles.css';

function pricesOf({ sale_price_per_m2, monthly_rent }: ProjectSummary) {
  const sale = sale_price_per_m2 && formatUnitPrice(sale_price_per_m2, 'sale');
  return [
    sale && { deal: 'Bán', price: `${sale.figure} ${sale.unit}` },
    monthly_rent && { deal: 'Thuê', price: `${formatPrice(roundMedian(monthly_rent))}/tháng` },
  ].flatMap((line) => line || []);
}

function Project({ project }: { project: ProjectSummary }) {
  const { total, total_is_exact } = project;
  const prices = pricesOf(project);

  return (
    <Anchor href={project.url} className={styles.project}>
      <Text weight="strong">{project.name}</Text>
      <Text size="small" tone="muted">
        {project.location}
      </Text>
      <div className={styles.projectPrices}>
        {prices.map(({ deal, price }) => (
          <Text key={deal} size="compact">
            {deal} khoảng <span className={styles.price}>{price}</span>
          </Text>
        ))}
        {prices.length === 0 && (
          <Text size="compact" tone="muted">
            Chưa đủ tin để tính giá
          </Text>
        )}
      </div>
      <Badge tone={total > 0 ? 'brand' : 'neutral'}>
        {total > 0 ? `${formatTotal(total, total_is_exact)} tin đăng` : 'Chưa có tin đăng'}
      </Badge>
    </Anchor>
  );
}

export function Projects({ projects }: PropertyHomeScreenProps) {
  if (projects.status === 'ready' && projects.data.length === 0) return null;

  return (
    <Section title="Dự án mới">
      {projects.status === 'error' && (
        <ErrorState
          level={3}
          title="Không tải được dự án"
          failure={projects.failure}
          onRetry={projects.retry}
        />
      )}
      {projects.status === 'loading' && (
        <div className={styles.projectSpaces}>
          {[1, 2, 3, 4, 5, 6, 7, 8].map((key) => (
            <div key={key} className={styles.projectSpace}>
              <Skeleton shape="fill" />
            </div>
          ))}
        </div>
      )}
      {projects.status === 'ready' && (
        <ul className={styles.projects}>
          {projects.data.map((project) => (
            <li key={project.id} className={styles.projectSpace}>
              <Project project={project} />
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}
