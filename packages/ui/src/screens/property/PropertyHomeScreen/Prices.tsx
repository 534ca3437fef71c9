import {
  categoryOfDeal,
  dataOf,
  formatShortMonth,
  MIN_SUMMARY_COUNT,
  mapRemote,
  PRICES_ANCHOR,
  type PriceTrend,
  priceTrend,
  searchUrl,
} from '@chophien/domain';
import { Section } from '../../../components/Section/Section';
import { Card } from '../../../primitives/Card/Card';
import { LineChart } from '../../../primitives/LineChart/LineChart';
import { Link } from '../../../primitives/Link/Link';
import { Text } from '../../../primitives/Text/Text';
import { PriceFigure } from '../PriceFigure';
import { basisInWords, PRICE_NAMES } from '../priceWords';
import { PriceChooser } from './PriceChooser';
import * as styles from './Prices.css';
import type { PropertyHomeScreenProps } from './props';

function chartOf(trend: PriceTrend | null, name: string) {
  const months = trend?.months ?? [];
  return {
    labels: months.map((month) => formatShortMonth(month.name)),
    series: [{ name, values: months.map(({ median }) => median) }],
  };
}

export function Prices(props: PropertyHomeScreenProps) {
  const { view, prices, directory } = props;
  const { deal, city_id, district_id } = view;
  const data = prices && dataOf(prices);
  const trend = data ? priceTrend(data, view.property_type) : null;
  const chart = chartOf(trend, `${PRICE_NAMES[deal]} mỗi m²`);
  const property_type = trend?.series.property_type ?? undefined;
  const filters = { category_id: categoryOfDeal(deal), city_id, district_id, property_type };

  return (
    <div id={PRICES_ANCHOR} className={styles.anchor}>
      <Section title={`${PRICE_NAMES[deal]} theo quận, huyện`}>
        <Card>
          <div className={styles.layout}>
            <PriceChooser {...props} />
            <div className={styles.chart}>
              <LineChart
                label={`${PRICE_NAMES[deal]} mỗi m² theo tháng`}
                labelsHeader="Tháng"
                unit="money"
                fromZero={false}
                data={prices ? mapRemote(prices, () => chart) : { status: 'ready', data: chart }}
                emptyText={
                  data
                    ? `${data.district_name} chưa có đủ tin đăng để tính giá.`
                    : 'Bạn hãy chọn một quận, huyện để xem giá.'
                }
              />
            </div>
            <div aria-live="polite" className={styles.figure}>
              {trend && <PriceFigure trend={trend} deal={deal} />}
            </div>
            <div className={styles.notes}>
              {trend && (
                <Text size="small" tone="muted">
                  {`${basisInWords(trend)} Giá bất thường đã được loại ra. Tháng có dưới ${MIN_SUMMARY_COUNT} tin được để trống.`}
                </Text>
              )}
              {data && (
                <Link variant="standalone" href={searchUrl(filters, directory)}>
                  {`Xem tin tại ${data.district_name}`}
                </Link>
              )}
            </div>
          </div>
        </Card>
      </Section>
    </div>
  );
}
